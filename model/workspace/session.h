#pragma once

#include "model/workspace/workspace.h"

#include <QTimer>

namespace gridwright {

/// Keeps the list of open files in the settings, so that the next start can reopen them.
class SessionKeeper : public QObject
{
    Q_OBJECT

public:
    explicit SessionKeeper(Workspace &workspace);

    /// Reopens what was open last time, each in its mode.
    void restore();
    /// Happens by itself soon after a change, so that a crash loses no file from the list.
    void store();

private:
    Workspace &m_workspace;
    QTimer m_delay;
    QVariantList m_stored;
};

} // namespace gridwright
