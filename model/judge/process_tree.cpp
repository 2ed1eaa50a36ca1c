#include "model/judge/process_tree.h"

#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <ctime>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace gridwright {

ProcessTree::~ProcessTree()
{
    kill();
}

#ifdef Q_OS_WIN

ProcessTree::ProcessTree(QProcess &process) : m_process(process), m_job(CreateJobObjectW(nullptr, nullptr))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION information{};
    information.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &information, sizeof information);
}

void ProcessTree::adopt()
{
    const auto id = static_cast<DWORD>(m_process.processId());
    if (const HANDLE handle = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, id)) {
        AssignProcessToJobObject(m_job, handle);
        CloseHandle(handle);
    }
}

Seconds ProcessTree::cpuTime() const
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
    QueryInformationJobObject(m_job, JobObjectBasicAccountingInformation, &used, sizeof used, nullptr);
    return std::chrono::nanoseconds(100 * (used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart));
}

void ProcessTree::kill()
{
    if (m_job)
        CloseHandle(std::exchange(m_job, nullptr));
    m_process.kill();
}

#else

ProcessTree::ProcessTree(QProcess &process) : m_process(process)
{
    process.setChildProcessModifier([] {
        setsid();
        // Shrinking a crash repeats it many times, and each would leave a core file.
        const rlimit none{0, 0};
        setrlimit(RLIMIT_CORE, &none);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
}

void ProcessTree::adopt()
{
    m_group = static_cast<pid_t>(m_process.processId());
}

Seconds ProcessTree::cpuTime() const
{
    timespec time{};
#ifdef Q_OS_LINUX
    if (clockid_t clock{}; clock_getcpuclockid(m_group, &clock) == 0)
        clock_gettime(clock, &time);
#endif
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void ProcessTree::kill()
{
    // The process first: it may be so new that it has no group yet.
    m_process.kill();
    if (m_group > 0)
        ::kill(-std::exchange(m_group, 0), SIGKILL);
}

#endif

} // namespace gridwright
