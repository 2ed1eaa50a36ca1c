#include "widgets/nonogram/draw/add_ink_dialog.h"

#include "model/nonogram/editing/inks.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/puzzle/look_alikes.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/speech.h"
#include "widgets/shell/question.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace gridwright {

AddInkDialog::AddInkDialog(Palette inks, QWidget *parent)
    : QDialog(parent), m_inks(std::move(inks)), m_colors(new QListWidget), m_note(noteLabel()),
      m_name(new QLineEdit)
{
    setWindowTitle(tr("Add Ink"));
    const int line = fontMetrics().height();
    const QSize tile(6 * line, 2 * line + 32);
    m_colors->setObjectName("inkColors");
    m_colors->setAccessibleName(tr("Colour"));
    m_colors->setViewMode(QListView::IconMode);
    m_colors->setMovement(QListView::Static);
    m_colors->setResizeMode(QListView::Adjust);
    m_colors->setIconSize({32, 32});
    m_colors->setGridSize(tile);
    m_colors->setMinimumSize(4 * tile.width() + 2 * line, 3 * tile.height() + line / 2);
    m_note->setObjectName("inkNote");
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_name->setObjectName("inkName");
    m_name->setMaxLength(maxNameLength);
    m_name->setPlaceholderText(tr("Optional"));
    auto *other = new QPushButton(tr("Other &Colour…"));
    other->setObjectName("otherColor");
    other->setAutoDefault(false);

    auto *choice = new QHBoxLayout;
    choice->addWidget(m_note, 1);
    choice->addWidget(other, 0, Qt::AlignTop);
    auto *form = new QFormLayout;
    form->addRow(tr("&Name:"), m_name);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_colors, 1);
    layout->addLayout(choice);
    layout->addLayout(form);
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));

    for (const QColor &color : suggestedInks(m_inks))
        offer(color);
    connect(m_colors, &QListWidget::currentRowChanged, this, &AddInkDialog::showLookAlike);
    connect(m_colors, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(other, &QPushButton::clicked, this, &AddInkDialog::chooseOther);
    m_colors->setCurrentRow(0);
}

QColor AddInkDialog::color() const
{
    return m_colors->currentIndex().data(Qt::UserRole).value<QColor>();
}

QString AddInkDialog::name() const
{
    return m_name->text();
}

void AddInkDialog::offer(const QColor &color)
{
    QIcon swatch = colorIcon(color);
    // Selecting would otherwise tint the very colour that is being judged.
    swatch.addPixmap(swatch.pixmap(m_colors->iconSize()), QIcon::Selected);
    auto *item = new QListWidgetItem(swatch, colorName(color), m_colors);
    item->setData(Qt::UserRole, color);
    item->setData(Qt::AccessibleDescriptionRole, color.name());
    item->setToolTip(color.name());
}

void AddInkDialog::chooseOther()
{
    auto *dialog = new QColorDialog(color(), this);
    openDialog(dialog, [this, dialog] {
        offer(QColor(dialog->currentColor().rgb()));
        m_colors->setCurrentRow(m_colors->count() - 1);
        announce(*this, m_note->text());
    });
}

void AddInkDialog::showLookAlike()
{
    Palette changed = m_inks;
    changed.inks.append(color());
    const QList<LookAlike> pairs = lookAlikes(changed);
    const auto gravest = std::ranges::find(pairs, changed.inkCount(), &LookAlike::second);
    if (gravest == pairs.end()) {
        m_note->setText(tr("Easy to tell from the colours in use."));
        return;
    }
    const std::array patterns{tr("Hard to tell from %1."),
                              tr("Looks like %1 to people with red-green colour blindness."),
                              tr("Looks like %1 in greyscale.")};
    const QString other =
        gravest->first == backgroundInk ? tr("the background") : inkText(m_inks, gravest->first);
    m_note->setText(patterns.at(static_cast<std::size_t>(gravest->vision)).arg(other));
}

} // namespace gridwright
