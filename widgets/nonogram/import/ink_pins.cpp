#include "widgets/nonogram/import/ink_pins.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/shell/question.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QMenu>
#include <QToolButton>

namespace gridwright {

InkPins::InkPins(QWidget *parent) : QWidget(parent), m_buttons(new QHBoxLayout(this))
{
    m_buttons->setContentsMargins({});
    m_buttons->setSpacing(spacing::tight);
    m_buttons->setAlignment(Qt::AlignLeft);
}

void InkPins::showInks(const QList<QColor> &inks, const QList<QColor> &pinned)
{
    m_pinned = pinned;
    for (QToolButton *button : findChildren<QToolButton *>()) {
        button->hide();
        button->deleteLater(); // Its menu may be open.
    }
    for (const QColor &ink : inks) {
        auto *button = new QToolButton;
        button->setIcon(colorIcon(ink));
        button->setText(ink.name());
        button->setToolTip(
            tr("Pin this ink so that it stays when the settings change, or choose another colour"));
        button->setCheckable(true);
        button->setChecked(pinned.contains(ink));
        button->setPopupMode(QToolButton::InstantPopup);
        auto *menu = new QMenu(button);
        menu->addAction(pinned.contains(ink) ? tr("&Unpin") : tr("&Pin"), this, [this, ink] {
            if (!m_pinned.removeOne(ink))
                m_pinned << ink;
            emit changed();
        });
        menu->addAction(tr("&Choose Another Colour…"), this, [this, ink] { choose(ink); });
        button->setMenu(menu);
        m_buttons->addWidget(button);
    }
}

void InkPins::choose(const QColor &ink)
{
    auto *dialog = new QColorDialog(ink, this);
    openDialog(dialog, [this, dialog, ink] {
        m_pinned.removeAll(ink);
        if (const QColor chosen(dialog->currentColor().rgb()); !m_pinned.contains(chosen))
            m_pinned << chosen;
        emit changed();
    });
}

} // namespace gridwright
