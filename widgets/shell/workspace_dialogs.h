#pragma once

class QWidget;

namespace gridwright {

class Workspace;

/// Has `window` ask the workspace's questions, and returns what shows its notices and its progress.
QWidget *connectWorkspace(Workspace &workspace, QWidget &window);

} // namespace gridwright
