#pragma once

#include "model/workspace/workspace.h"

#include <QLockFile>
#include <QTimer>

namespace gridwright {

/// Rewrites a damaged settings file with what can be read of it, so that it is reported once, and gives its
/// path. Call this before any other use of the settings: Qt tells of damage only to the first reader.
std::optional<QString> repairSettingsFile();

/// Keeps the list of open files in the settings, so that the next start can reopen them. The list is
/// that of the first running copy; another, such as one that a file manager starts, leaves it alone.
class SessionKeeper : public QObject
{
    Q_OBJECT

public:
    SessionKeeper(Workspace &workspace, const QString &dataFolder);

    /// Reopens what was open last time, each in its mode.
    void restore();
    /// The mode in which the example that a game starts with was left.
    static QString exampleMode(const QString &game);
    /// Happens by itself soon after a change, so that a crash loses no file from the list.
    void store();
    /// The open files that a restart would not find in the list.
    QStringList unlistedFiles() const;

private:
    Workspace &m_workspace;
    QLockFile m_lock;
    bool m_isFirst;
    QTimer m_delay;
    QVariantList m_stored;
};

} // namespace gridwright
