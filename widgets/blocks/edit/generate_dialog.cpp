#include "widgets/blocks/edit/generate_dialog.h"

#include "model/blocks/rules/generator.h"
#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/controls/metrics.h"
#include "widgets/shell/question.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridwright {

namespace {

constexpr int percent = 100;

/// Short enough to tell somebody.
int freshSeed()
{
    return QRandomGenerator::global()->bounded(100'000);
}

QSpinBox *shareBox(const QString &objectName, double share)
{
    QSpinBox *box = numberBox(objectName, 0, percent, qRound(share * percent));
    box->setSuffix(box->locale().percent());
    return box;
}

} // namespace

GenerateDialog::GenerateDialog(const QString &title, const Board &like, QWidget *parent)
    : QDialog(parent), m_side(numberBox("side", 1, limits::boardSide, like.side())),
      m_colors(numberBox("colors", 1, limits::boardColors, like.colors)),
      m_random(new QCheckBox(tr("&Fill with random blocks"))),
      m_black(shareBox("black", BoardRecipe().blackShare)),
      m_rainbow(shareBox("rainbow", BoardRecipe().rainbowShare)),
      m_seed(numberBox("seed", 0, std::numeric_limits<int>::max(), freshSeed())), m_preview(new BoardDisplay)
{
    setWindowTitle(title);
    m_random->setObjectName("random");
    m_random->setChecked(true);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFixedSize(320, 320);
    m_preview->setFocusPolicy(Qt::NoFocus);
    auto *another = new QPushButton(tr("&Another Seed"));
    another->setAutoDefault(false);
    auto *buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto *form = new QFormLayout;
    form->setHorizontalSpacing(spacing::normal);
    form->addRow(tr("Size &N:"), m_side);
    form->addRow(tr("Colours &M:"), m_colors);
    form->addRow(m_random);
    form->addRow(tr("&Black blocks:"), m_black);
    form->addRow(tr("&Rainbows:"), m_rainbow);
    form->addRow(tr("&Seed:"), m_seed);
    form->addRow(QString(), another);
    auto *layout = new QGridLayout(this);
    layout->setHorizontalSpacing(spacing::wide);
    layout->addLayout(form, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);

    for (QSpinBox *box : {m_side, m_colors, m_black, m_rainbow, m_seed}) {
        box->setKeyboardTracking(true);
        connect(box, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    }
    for (QWidget *control : std::initializer_list<QWidget *>{m_black, m_rainbow, m_seed, another})
        connect(m_random, &QCheckBox::toggled, control, &QWidget::setEnabled);
    connect(m_random, &QCheckBox::toggled, this, &GenerateDialog::refresh);
    connect(another, &QPushButton::clicked, m_seed, [this] { m_seed->setValue(freshSeed()); });
    m_side->setFocus(Qt::TabFocusReason);
    refresh();
}

Board GenerateDialog::board() const
{
    const int side = m_side->value();
    if (!m_random->isChecked())
        return {Blocks({side, side}), m_colors->value()};
    Random random(m_seed->value());
    const auto shareOf = [](const QSpinBox *box) { return static_cast<double>(box->value()) / percent; };
    return generateBoard({side, m_colors->value(), shareOf(m_black), shareOf(m_rainbow)}, random);
}

void GenerateDialog::refresh()
{
    m_rainbow->setMaximum(percent - m_black->value());
    m_preview->setBlocks(board().blocks);
}

} // namespace gridwright
