#include "widgets/nonogram/draw/picture_menu.h"

#include "model/grid/transforms.h"
#include "model/nonogram/editing/inks.h"
#include "widgets/controls/controls.h"
#include "widgets/grid/tool_box.h"
#include "widgets/nonogram/draw/size_dialogs.h"
#include "widgets/shell/question.h"

namespace gridwright {

PictureMenu::PictureMenu(PuzzleDocument &document, ToolBox &tools, QWidget *parent)
    : QMenu(tr("Pi&cture"), parent), m_document(document), m_tools(tools)
{
    addTransforms();
    addSeparator();
    addSizeChanges();
}

QAction *PictureMenu::add(const QString &objectName, const QString &text, const QKeySequence &shortcut)
{
    QAction *action = makeAction(this, objectName, text, shortcut);
    addAction(action);
    return action;
}

void PictureMenu::addTransforms()
{
    const auto addRearrangement = [this](const QString &name, const QString &text,
                                         const QKeySequence &shortcut, const Rearrangement &rearrangement) {
        QAction *action = add(name, text, shortcut);
        connect(action, &QAction::triggered, this,
                [this, action, rearrangement] { rearrange(action->iconText(), rearrangement); });
    };
    addRearrangement("flipHorizontal", tr("Flip &Left and Right"), QKeySequence("Shift+H"),
                     Rearrangement::flip(Qt::Horizontal));
    addRearrangement("flipVertical", tr("Flip &Top and Bottom"), QKeySequence("Shift+V"),
                     Rearrangement::flip(Qt::Vertical));
    addRearrangement("rotateClockwise", tr("Rotate &Clockwise"), QKeySequence("Shift+R"),
                     Rearrangement::rotate(Turn::Clockwise));
    addRearrangement("rotateCounterClockwise", tr("Rotate C&ounter-Clockwise"), QKeySequence("Shift+L"),
                     Rearrangement::rotate(Turn::CounterClockwise));
    connect(add("invert", tr("In&vert"), QKeySequence("Shift+I")), &QAction::triggered, this, [this] {
        const Ink ink = std::max<Ink>(m_tools.brush().value, 1);
        m_tools.selection().recolor(tr("Invert"),
                                    [ink](const CellGrid &grid) { return inverted(grid, ink); });
    });
    addSeparator();
    const auto addShift = [&](const QString &name, const QString &text, Qt::Key key, QPoint offset) {
        addRearrangement(name, text, QKeyCombination(Qt::AltModifier, key), Rearrangement::shift(offset));
    };
    addShift("shiftLeft", tr("Shift Left"), Qt::Key_Left, {-1, 0});
    addShift("shiftRight", tr("Shift Right"), Qt::Key_Right, {1, 0});
    addShift("shiftUp", tr("Shift Up"), Qt::Key_Up, {0, -1});
    addShift("shiftDown", tr("Shift Down"), Qt::Key_Down, {0, 1});
}

void PictureMenu::addSizeChanges()
{
    connect(add("resize", tr("&Resize…")), &QAction::triggered, this, [this] {
        auto *dialog = new ResizeDialog(m_document.picture().committedCells(), parentWidget());
        openDialog(dialog, [this, dialog] {
            m_document.rearrange(tr("Resize"), Rearrangement::reframe(dialog->chosenArea()));
        });
    });
    connect(add("trim", tr("Trim &Empty Margins")), &QAction::triggered, this, [this] {
        if (const QRect used = usedArea(m_document.picture().committedCells()); !used.isNull())
            m_document.rearrange(tr("Trim"), Rearrangement::reframe(used));
    });
    connect(add("scale", tr("&Scale…")), &QAction::triggered, this, [this] {
        auto *dialog = new SizeDialog(tr("Scale"), m_document.picture().cells().size(),
                                      SizeDialog::Proportions::CanBeKept, parentWidget());
        openDialog(dialog, [this, dialog] {
            m_document.rearrange(tr("Scale"), Rearrangement::scale(dialog->chosenSize()));
        });
    });
}

void PictureMenu::rearrange(const QString &undoText, const Rearrangement &rearrangement)
{
    if (m_tools.selection().area().isNull() || m_tools.selection().coversGrid())
        m_document.rearrange(undoText, rearrangement);
    else
        m_tools.selection().rearrange(undoText, rearrangement.cells);
}

} // namespace gridwright
