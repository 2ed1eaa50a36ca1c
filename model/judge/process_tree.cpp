#include "model/judge/process_tree.h"

#include <QFile>
#include <QProcess>

#ifdef Q_OS_WIN
#include <QDeadlineTimer>

#include <bit>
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

namespace {

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION quickReport(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account, nullptr);
    return account;
}

} // namespace

ProcessTree::ProcessTree(QProcess &process, std::optional<qint64>)
    : m_process(process), m_job(CreateJobObjectW(nullptr, nullptr))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION information{};
    information.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &information, sizeof information);
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments *arguments) {
        // Or it could start a child before it is in the job.
        arguments->flags |= CREATE_SUSPENDED;
        m_started = arguments->processInformation;
    });
}

void ProcessTree::adopt()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    AssignProcessToJobObject(m_job, m_started->hProcess);
    ResumeThread(m_started->hThread);
}

Seconds ProcessTree::cpuTime() const
{
    using Ticks = std::chrono::duration<qint64, std::ratio<1, 10'000'000>>;
    const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job = quickReport(m_job);
    // Wine keeps times for a process, but none for a job.
    FILETIME unused{};
    FILETIME user{};
    if (m_process.state() == QProcess::Running)
        GetProcessTimes(m_started->hProcess, &unused, &unused, &unused, &user);
    return Ticks(
        std::max(job.TotalUserTime.QuadPart + job.TotalKernelTime.QuadPart, std::bit_cast<qint64>(user)));
}

qint64 ProcessTree::memory() const
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION information{};
    QueryInformationJobObject(m_job, JobObjectExtendedLimitInformation, &information, sizeof information,
                              nullptr);
    return static_cast<qint64>(information.PeakJobMemoryUsed);
}

bool ProcessTree::meansFileTooLarge(int)
{
    return false;
}

void ProcessTree::kill()
{
    m_process.kill();
    if (!m_job)
        return;
    // Ending them takes a moment, during which their folder could not be removed.
    TerminateJobObject(m_job, 1);
    for (const QDeadlineTimer patience(2000);
         quickReport(m_job).ActiveProcesses > 0 && !patience.hasExpired();)
        Sleep(1);
    CloseHandle(std::exchange(m_job, nullptr));
}

#else

ProcessTree::ProcessTree(QProcess &process, std::optional<qint64> largestFile) : m_process(process)
{
    process.setChildProcessModifier([largestFile] {
        setsid();
        if (largestFile) {
            const rlimit size{static_cast<rlim_t>(*largestFile), static_cast<rlim_t>(*largestFile)};
            setrlimit(RLIMIT_FSIZE, &size);
        }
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

// A limit on the address space would stop Java and Node.js, which reserve far more than they use.
qint64 ProcessTree::memory() const
{
    QFile pages(QStringLiteral("/proc/%1/statm").arg(m_group));
    return pages.open(QIODevice::ReadOnly)
               ? pages.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE)
               : 0;
}

bool ProcessTree::meansFileTooLarge(int code)
{
    return code == SIGXFSZ;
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
