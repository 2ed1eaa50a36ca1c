#include "widgets/nonogram/draw/size_dialogs.h"

#include "model/base/limits.h"
#include "model/grid/size_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/size_field.h"
#include "widgets/shell/question.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace gridwright {

namespace {

QSpinBox *marginBox(const QString &objectName)
{
    auto *box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(-limits::pictureSide, limits::pictureSide);
    return box;
}

} // namespace

SizeDialog::SizeDialog(const QString &title, QSize size, Proportions proportions, QWidget *parent)
    : QDialog(parent), m_size(new SizeField(size))
{
    setWindowTitle(title);
    auto *layout = new QFormLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    m_size->setMinimumWidth(220); // Leaves the title bar room for its text.
    layout->addRow(tr("&Width × height"), m_size);
    if (proportions == Proportions::CanBeKept) {
        auto *keep = new QCheckBox(tr("&Keep the proportions"));
        connect(keep, &QCheckBox::toggled, this,
                [this, size](bool on) { m_size->keepProportions(on ? size : QSize()); });
        keep->setChecked(true);
        layout->addRow(keep);
    }
    layout->addRow(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    m_size->setFocus(Qt::TabFocusReason);
}

void SizeDialog::addRow(const QString &label, QWidget *field)
{
    auto *form = static_cast<QFormLayout *>(layout());
    form->insertRow(form->rowCount() - 1, label, field);
    setTabOrder(m_size->findChildren<QSpinBox *>().constLast(), field);
}

QSize SizeDialog::chosenSize() const
{
    return m_size->value();
}

ResizeDialog::ResizeDialog(Picture picture, QWidget *parent)
    : QDialog(parent), m_picture(std::move(picture)), m_top(marginBox("top")), m_left(marginBox("left")),
      m_right(marginBox("right")), m_bottom(marginBox("bottom")), m_size(headingLabel({})),
      m_warning(new IconLabel(18)), m_warningText(plainLabel())
{
    setWindowTitle(tr("Resize"));
    m_size->setAlignment(Qt::AlignCenter);
    m_warningText->setObjectName("cropWarning");
    m_warningText->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_warning->setIcon(toneIcon(Tone::Warning));

    auto *sides = new QGridLayout;
    const auto addSide = [&](QSpinBox *box, const QString &text, int row, int column) {
        auto *side = new QFormLayout;
        side->setRowWrapPolicy(QFormLayout::WrapAllRows);
        side->setVerticalSpacing(spacing::tight);
        side->addRow(text, box);
        sides->addLayout(side, row, column);
        sides->setColumnStretch(column, 1);
        connect(box, &QSpinBox::valueChanged, this, &ResizeDialog::refresh);
    };
    addSide(m_top, tr("&Top"), 0, 1);
    addSide(m_left, tr("&Left"), 1, 0);
    addSide(m_right, tr("&Right"), 1, 2);
    addSide(m_bottom, tr("&Bottom"), 2, 1);
    sides->addWidget(m_size, 1, 1);

    auto *warning = new QHBoxLayout;
    warning->addWidget(m_warning);
    warning->addWidget(m_warningText, 1);
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(noteLabel(tr("Lines to add on each side. A negative number removes lines.")));
    layout->addLayout(sides);
    layout->addLayout(warning);
    layout->addWidget(buttons);
    setMinimumWidth(380);
    m_top->setFocus(Qt::TabFocusReason);
    refresh();
}

QRect ResizeDialog::chosenArea() const
{
    return m_picture.area().adjusted(-m_left->value(), -m_top->value(), m_right->value(), m_bottom->value());
}

void ResizeDialog::refresh()
{
    const QRect area = chosenArea();
    const bool possible = !area.isEmpty() && std::max(area.width(), area.height()) <= limits::pictureSide;
    int cropped = 0;
    forEachCell(m_picture.area(), [&](Cell cell) {
        if (m_picture[cell] != backgroundInk && !area.contains(cell.point()))
            ++cropped;
    });
    m_size->setText(sizeText(area.size()));
    if (!possible)
        m_warningText->setText(tr("Each side must be 1 to %1 cells long.").arg(limits::pictureSide));
    else
        m_warningText->setText(cropped > 0 ? tr("This crops %n filled cell(s).", nullptr, cropped)
                                           : QString());
    m_warning->setVisible(!m_warningText->text().isEmpty());
    m_accept->setEnabled(possible);
    m_accept->setText(possible && cropped > 0 ? tr("Crop") : tr("Resize"));
}

} // namespace gridwright
