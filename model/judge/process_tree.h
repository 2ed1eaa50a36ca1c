#pragma once

#include <QtGlobal>

class QProcess;

namespace gridwright {

/// Ends a process together with everything that it has started: a process group on Unix, a job on Windows.
/// The same happens if Gridwright itself is interrupted or terminated meanwhile.
class ProcessTree
{
public:
    /// Call before the process is started.
    explicit ProcessTree(QProcess &process);
    ~ProcessTree();
    Q_DISABLE_COPY_MOVE(ProcessTree)

    /// Call as soon as the process has been started.
    void adopt();
    void kill();

private:
    QProcess &m_process;
#ifdef Q_OS_WIN
    void *m_job = nullptr;
#else
    int m_group = 0;
#endif
};

} // namespace gridwright
