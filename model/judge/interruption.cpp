#include "model/judge/interruption.h"

#include <atomic>
#include <csignal>
#include <mutex>

namespace gridwright {

namespace {

// A signal handler can only use globals.
std::atomic<int> guards;
std::atomic<int> waitingSignal;

void dieIfUnguarded()
{
    if (const int signal = waitingSignal; signal != 0 && guards == 0) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

void holdBack(int signal)
{
    waitingSignal = signal;
    dieIfUnguarded();
}

void handleFatalSignals()
{
#ifdef Q_OS_WIN
    const auto fatal = {SIGINT, SIGTERM};
#else
    const auto fatal = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
#endif
    for (const int signal : fatal) {
        if (const auto before = std::signal(signal, holdBack); before != SIG_DFL)
            std::signal(signal, before);
    }
}

} // namespace

InterruptionGuard::InterruptionGuard()
{
    static std::once_flag handlersInstalled;
    std::call_once(handlersInstalled, handleFatalSignals);
    ++guards;
}

InterruptionGuard::~InterruptionGuard()
{
    --guards;
    dieIfUnguarded();
}

bool InterruptionGuard::isInterrupted()
{
    return waitingSignal != 0;
}

} // namespace gridwright
