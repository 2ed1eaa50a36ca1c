#include "widgets/nonogram/play/mark_bar.h"

#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/puzzle/used_inks.h"
#include "widgets/controls/controls.h"
#include "widgets/nonogram/play/mark_painter.h"

#include <QActionGroup>
#include <QLayout>
#include <QPainter>

namespace gridwright {

MarkBar::MarkBar(MarkTool &tool, const Puzzle &puzzle, QWidget *parent) : QToolBar(parent)
{
    setOrientation(Qt::Vertical);
    setIconSize({22, 22});
    setAccessibleName(tr("Marks"));

    auto *choices = new QActionGroup(this);
    const auto addChoice = [&](QAction *action, Mark mark) {
        action->setCheckable(true);
        addAction(choices->addAction(action));
        widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        connect(action, &QAction::triggered, this, [&tool, mark] { tool.choose(mark); });
    };
    if (highestInk(puzzle.clues) == 1) {
        QAction *fill = makeAction(this, "mark-fill", tr("Fill"), Qt::Key_F);
        fill->setIcon(inkIcon(puzzle.palette.color(1), u' '));
        addChoice(fill, 1);
    } else {
        for (const Ink ink : usedInks(puzzle.clues)) {
            QAction *action = inkAction(puzzle.palette, ink);
            addChoice(action, ink);
            widgetForAction(action)->setAccessibleName(action->text());
            if (puzzle.palette.names.contains(ink))
                setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        addSeparator();
    }
    addChoice(makeAction(this, "mark-cross", tr("Cross Out"), Qt::Key_X, "mark-cross"), crossMark);
    addChoice(makeAction(this, "mark-clear", tr("Clear"), Qt::Key_E, "eraser"), noMark);
    if (toolButtonStyle() == Qt::ToolButtonTextBesideIcon) {
        for (int index = 0; index < layout()->count(); ++index)
            layout()->itemAt(index)->setAlignment(Qt::AlignLeft);
    }
    choices->actions().constFirst()->trigger();
}

QAction *MarkBar::inkAction(const Palette &inks, Ink ink)
{
    constexpr int numberKeys = 9;
    const QChar letter = inkLetter(ink);
    const QString name = inkText(inks, ink);
    const QString text = tr("Fill with %1").arg(name);
    auto *action = new QAction(inkIcon(inks.color(ink), letter), text, this);
    action->setObjectName(QString("mark-ink-") + letter);
    if (ink <= numberKeys)
        action->setShortcut(QKeySequence(Qt::Key_0 + ink));
    action->setToolTip(
        plainToolTip(ink <= numberKeys ? QString("%1 (%2)").arg(text, QString::number(ink)) : text));
    action->setIconText(
        escapeMnemonics(fontMetrics().elidedText(name, Qt::ElideRight, 6 * fontMetrics().height())));
    return action;
}

QIcon inkIcon(const QColor &color, QChar letter)
{
    constexpr int side = 66; // Shrinks well to the usual sizes and scales.
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 3));
    painter.setBrush(color);
    painter.drawRoundedRect(shrunk(pixmap.rect(), 3), 9, 9);
    paintLabel(painter, pixmap.rect().translated(0, -2), letter, readableOn(color), side * 0.6);
    painter.end();
    return pixmap;
}

} // namespace gridwright
