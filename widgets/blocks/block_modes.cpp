#include "widgets/blocks/block_modes.h"

#include "model/base/tr.h"
#include "widgets/controls/controls.h"

#include <QActionGroup>

namespace gridwright {

QString modeName(BlockMode mode)
{
    return mode == BlockMode::Play ? "play" : mode == BlockMode::Edit ? "edit" : "";
}

QList<QAction *> makeModeActions(QObject *parent, const std::function<void(BlockMode)> &chosen)
{
    const QList<QAction *> actions{
        makeAction(parent, "watchMode", Tr::tr("&Watch"), Tr::tr("Ctrl+Shift+W"), "eye"),
        makeAction(parent, "playMode", Tr::tr("Play It &Yourself"), Tr::tr("Ctrl+T"), "pointer"),
        makeAction(parent, "editMode", Tr::tr("&Edit the Board"), Tr::tr("Ctrl+E"), "pencil"),
        makeAction(parent, "debugMode", Tr::tr("Debug &My Program"), Tr::tr("Ctrl+R"), "bug")};
    actions.last()->setStatusTip(Tr::tr("Run your solution on many inputs, and see where it goes wrong"));
    auto *modes = new QActionGroup(parent);
    for (int index = 0; QAction * action : actions) {
        modes->addAction(action)->setCheckable(true);
        QObject::connect(action, &QAction::triggered, parent,
                         [chosen, mode = static_cast<BlockMode>(index++)] { chosen(mode); });
    }
    return actions;
}

} // namespace gridwright
