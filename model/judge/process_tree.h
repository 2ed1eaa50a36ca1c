#pragma once

#include "model/base/stop.h"

#include <QtGlobal>

class QProcess;
struct _PROCESS_INFORMATION;

namespace gridwright {

/// Ends a process together with everything that it has started: a process group on Unix, a job on Windows.
class ProcessTree
{
public:
    /// Call before the process is started.
    explicit ProcessTree(QProcess &process);
    ~ProcessTree();
    Q_DISABLE_COPY_MOVE(ProcessTree)

    /// Call as soon as the process has been started.
    void adopt();
    /// So far. On Unix it is that of the first process alone.
    Seconds cpuTime() const;
    void kill();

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
