#include "widgets/nonogram/publish/sheet_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace gridwright {

namespace {

constexpr std::array<std::optional<QPageLayout::Orientation>, 3> orientations{
    std::nullopt, QPageLayout::Portrait, QPageLayout::Landscape};

} // namespace

SheetForm::SheetForm(const PrintSettings &settings, QWidget *parent)
    : QWidget(parent), m_paper(new QComboBox), m_orientation(new QComboBox), m_perPage(new QComboBox),
      m_smallestCell(new QDoubleSpinBox), m_solutions(new QCheckBox(tr("Add pages with the &solutions"))),
      m_difficulty(new QCheckBox(tr("Show the &difficulty"))),
      m_blackAndWhite(new QCheckBox(tr("For a &black-and-white printer")))
{
    m_paper->setObjectName("paper");
    for (const QPageSize::PageSizeId paper : sheetPapers)
        m_paper->addItem(QPageSize::name(paper), QPageSize::key(paper));
    const SheetOptions &options = settings.sheets;
    m_paper->setCurrentIndex(m_paper->findData(options.pageSize.key()));
    m_orientation->setObjectName("orientation");
    m_orientation->addItems({tr("Automatic"), tr("Portrait"), tr("Landscape")});
    m_orientation->setCurrentIndex(
        static_cast<int>(std::ranges::find(orientations, options.orientation) - orientations.begin()));
    m_perPage->setObjectName("perPage");
    m_perPage->addItems({"1", "2", "4", "6"});
    m_perPage->setCurrentText(QString::number(options.puzzlesPerPage));
    m_perPage->setToolTip(tr("A puzzle that is too large for its share gets more room."));
    m_smallestCell->setObjectName("smallestCell");
    m_smallestCell->setRange(2, 15);
    m_smallestCell->setDecimals(1);
    m_smallestCell->setSingleStep(0.5);
    m_smallestCell->setSuffix(tr(" mm"));
    m_smallestCell->setValue(options.minimumCellMillimetres);
    m_smallestCell->setToolTip(tr("A puzzle whose cells would be smaller is spread over several pages."));
    m_solutions->setObjectName("solutions");
    m_solutions->setChecked(options.solutions);
    m_difficulty->setObjectName("difficulty");
    m_difficulty->setChecked(settings.difficulty);
    m_blackAndWhite->setObjectName("blackAndWhite");
    m_blackAndWhite->setChecked(options.blackAndWhite);
    m_blackAndWhite->setToolTip(tr("Clues name their ink by a letter instead of a colour."));

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Pape&r:"), m_paper);
    form->addRow(tr("&Orientation:"), m_orientation);
    form->addRow(tr("Pu&zzles per page:"), m_perPage);
    form->addRow(tr("S&mallest cell:"), m_smallestCell);
    for (QCheckBox *box : {m_solutions, m_difficulty, m_blackAndWhite}) {
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this, &SheetForm::changed);
    }
    for (QComboBox *box : {m_paper, m_orientation, m_perPage})
        connect(box, &QComboBox::currentIndexChanged, this, &SheetForm::changed);
    connect(m_smallestCell, &QDoubleSpinBox::valueChanged, this, &SheetForm::changed);
}

PrintSettings SheetForm::settings() const
{
    return {{.pageSize = QPageSize(sheetPapers[m_paper->currentIndex()]),
             .orientation = orientations[m_orientation->currentIndex()],
             .puzzlesPerPage = m_perPage->currentText().toInt(),
             .solutions = m_solutions->isChecked(),
             .minimumCellMillimetres = m_smallestCell->value(),
             .blackAndWhite = m_blackAndWhite->isChecked()},
            m_difficulty->isChecked()};
}

} // namespace gridwright
