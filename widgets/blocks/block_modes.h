#pragma once

#include <QAction>

namespace gridwright {

enum class BlockMode { Watch, Play, Edit, Debug };

/// The Document::mode() of a board in this mode.
QString modeName(BlockMode mode);

/// For the tool bar, in the order of BlockMode. They exclude each other.
QList<QAction *> makeModeActions(QObject *parent, const std::function<void(BlockMode)> &chosen);

} // namespace gridwright
