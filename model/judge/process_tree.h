#pragma once

#include "model/base/stop.h"

#include <QtGlobal>

#include <optional>

class QProcess;
struct _PROCESS_INFORMATION;

namespace gridwright {

/// Ends a process together with everything that it has started: a process group on Unix, a job on Windows.
class ProcessTree
{
public:
    /// Call before the process is started.
    /// Only Unix can limit the size of the files that it writes.
    ProcessTree(QProcess &process, std::optional<qint64> largestFile);
    ~ProcessTree();
    Q_DISABLE_COPY_MOVE(ProcessTree)

    /// Call as soon as the process has been started.
    void adopt();
    /// So far. On Unix it is that of the first process alone.
    Seconds cpuTime() const;
    /// In use now, in bytes; on Unix likewise. 0 where the system does not tell.
    qint64 memory() const;
    void kill();

    /// For the code of a process that was killed.
    static bool meansFileTooLarge(int code);

private:
    QProcess &m_process;
#ifdef Q_OS_WIN
    void *m_job = nullptr;
    const _PROCESS_INFORMATION *m_started = nullptr;
#else
    int m_group = 0;
#endif
};

} // namespace gridwright
