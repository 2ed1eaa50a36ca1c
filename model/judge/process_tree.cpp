#include "model/judge/process_tree.h"

#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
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

void ProcessTree::kill()
{
    if (m_job)
        CloseHandle(std::exchange(m_job, nullptr));
    m_process.kill();
}

#else

namespace {

/// Ctrl+C does not reach a group of its own, so a handler passes it on; and a handler can only use globals.
std::array<std::atomic<pid_t>, 16> runningGroups;

void killGroupsAndDie(int signal)
{
    for (const auto &slot : runningGroups) {
        if (const pid_t group = slot)
            ::kill(-group, SIGKILL);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handleFatalSignals()
{
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        struct sigaction before = {};
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
            std::signal(signal, killGroupsAndDie);
    }
}

void replaceGroup(pid_t from, pid_t to)
{
    for (auto &slot : runningGroups) {
        if (pid_t expected = from; slot.compare_exchange_strong(expected, to))
            return;
    }
}

} // namespace

ProcessTree::ProcessTree(QProcess &process) : m_process(process)
{
    static std::once_flag handlersInstalled;
    std::call_once(handlersInstalled, handleFatalSignals);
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
    replaceGroup(0, m_group);
}

void ProcessTree::kill()
{
    // The process first: it may be so new that it has no group yet.
    m_process.kill();
    if (m_group > 0) {
        ::kill(-m_group, SIGKILL);
        replaceGroup(std::exchange(m_group, 0), 0);
    }
}

#endif

} // namespace gridwright
