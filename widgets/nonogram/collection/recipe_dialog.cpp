#include "widgets/nonogram/collection/recipe_dialog.h"

#include "model/base/limits.h"
#include "widgets/controls/controls.h"
#include "widgets/shell/question.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace gridwright {

namespace {

// The first items of the sizes. The others are papers, with their name as data.
constexpr int rangeOfSizes = 0;
constexpr int oneSize = 1;

QSpinBox *cellsBox(const char *name, int value)
{
    constexpr int most = 200;
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(SizeRule::step, most);
    box->setValue(value);
    return box;
}

} // namespace

RecipeDialog::RecipeDialog(int imageCount, const std::optional<SheetOptions> &settings, QWidget *parent)
    : QDialog(parent), m_settings(settings), m_form(new QFormLayout(this)), m_style(new QComboBox),
      m_inks(new QSpinBox), m_size(new QComboBox), m_smallest(cellsBox("smallest", SizeRule().smallest)),
      m_largest(cellsBox("largest", SizeRule().largest)),
      m_inFives(new QCheckBox(tr("In &multiples of five")))
{
    setWindowTitle(tr("Puzzles from Images"));
    m_style->setObjectName("style");
    m_style->addItem(tr("Best style for each image"));
    for (int style = 0; style < static_cast<int>(ImageStyle::Plain); ++style)
        m_style->addItem(styleName(static_cast<ImageStyle>(style)), style);
    m_inks->setObjectName("inks");
    m_inks->setRange(2, limits::inks);
    m_inks->setValue(usualInks);
    m_size->setObjectName("size");
    m_size->addItems({tr("By each image's detail"), tr("The same for all")});
    const bool isBook = settings && settings->book;
    QStringList papers = QStringList(isBook ? nameOfPaper(settings->pageSize) : QString()) + usualTrims();
    papers.removeAll(QString());
    papers.removeDuplicates();
    for (const QString &paper : std::as_const(papers))
        m_size->addItem(tr("To fit a book of %1").arg(paper), paper);
    m_size->setCurrentIndex(isBook ? oneSize + 1 : rangeOfSizes);
    m_inFives->setChecked(true);

    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_form->addRow(headingLabel(tr("%n image(s)", nullptr, imageCount)));
    m_form->addRow(tr("&Style:"), m_style);
    m_form->addRow(tr("&Inks:"), m_inks);
    m_form->addRow(tr("Si&ze:"), m_size);
    m_form->addRow(tr("Longer side, at &least:"), m_smallest);
    m_form->addRow(tr("Longer side, at mos&t:"), m_largest);
    m_form->addRow(m_inFives);
    m_form->addRow(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    connect(m_style, &QComboBox::currentIndexChanged, this, &RecipeDialog::showWhatApplies);
    connect(m_size, &QComboBox::currentIndexChanged, this, &RecipeDialog::showWhatApplies);
    connect(m_inFives, &QCheckBox::toggled, this, &RecipeDialog::showWhatApplies);
    showWhatApplies();
}

void RecipeDialog::showWhatApplies()
{
    m_form->setRowVisible(m_inks, m_style->currentData() == static_cast<int>(ImageStyle::Color));
    m_form->setRowVisible(m_size, m_settings.has_value());
    m_form->setRowVisible(m_inFives, m_settings.has_value());
    m_form->setRowVisible(m_smallest, m_settings && m_size->currentIndex() == rangeOfSizes);
    m_form->setRowVisible(m_largest, m_settings && m_size->currentIndex() <= oneSize);
    for (QSpinBox *box : {m_smallest, m_largest})
        box->setSingleStep(m_inFives->isChecked() ? SizeRule::step : 1);
}

std::optional<SheetOptions> RecipeDialog::book() const
{
    const std::optional<QPageSize> paper = paperNamed(m_size->currentData().toString());
    if (!paper || !m_settings)
        return std::nullopt;
    SheetOptions options = *m_settings;
    options.pageSize = *paper;
    options.setBook(true);
    return options;
}

ImageRecipe RecipeDialog::recipe(int puzzleCount) const
{
    ImageRecipe recipe{.inkCount = m_inks->value()};
    if (m_style->currentData().isValid())
        recipe.style = static_cast<ImageStyle>(m_style->currentData().toInt());
    const int other = (m_size->currentIndex() == oneSize ? m_largest : m_smallest)->value();
    const std::optional<SheetOptions> options = book();
    recipe.size = options
                      ? sizesForBook(*options, puzzleCount)
                      : SizeRule{std::min(other, m_largest->value()), std::max(other, m_largest->value())};
    recipe.size.inFives = m_inFives->isChecked();
    return recipe;
}

} // namespace gridwright
