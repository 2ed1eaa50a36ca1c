// ThreadSanitizer cannot see the locks of a Qt that was built without it, and would take all work that is
// handed to a pool for a race. So the linker wraps the calls by which work changes threads, and they tell it.
// This file is not instrumented itself.

#include <functional>
#include <utility>

extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);

namespace {

void handOver()
{
    static char all = 0;
    __tsan_acquire(&all);
    __tsan_release(&all);
}

} // namespace

// For member functions with at most two arguments, each of a register's size.
#define WRAP(symbol)                                                                                         \
    [[gnu::weak]] void *__real_##symbol(void *, void *, void *);                                             \
    void *__wrap_##symbol(void *self, void *first, void *second)                                             \
    {                                                                                                        \
        handOver();                                                                                          \
        void *result = __real_##symbol(self, first, second);                                                 \
        handOver();                                                                                          \
        return result;                                                                                       \
    }

extern "C" {

WRAP(_ZN10QSemaphore7acquireEi)
WRAP(_ZN10QSemaphore7releaseEi)
WRAP(_ZN11QThreadPool11waitForDoneEi)
WRAP(_ZN11QThreadPool5startEP9QRunnablei)
WRAP(_ZN11QThreadPoolD1Ev)
WRAP(_ZN12QtConcurrent16BlockSizeManager13timeAfterUserEv)
WRAP(_ZN12QtConcurrent16ThreadEngineBase10isCanceledEv)
WRAP(_ZN12QtConcurrent16ThreadEngineBase23acquireBarrierSemaphoreEv)
WRAP(_ZN12QtConcurrent16ThreadEngineBaseD2Ev)
WRAP(_ZN18QFutureWatcherBase5eventEP6QEvent)
WRAP(_ZN20QFutureInterfaceBase13waitForResultEi)
WRAP(_ZN20QFutureInterfaceBase14reportFinishedEv)
WRAP(_ZN20QFutureInterfaceBase18reportResultsReadyEii)
WRAP(_ZNK20QFutureInterfaceBase10queryStateENS_5StateE)
WRAP(_ZN20QFutureInterfaceBase15waitForFinishedEv)
WRAP(_ZNK20QFutureInterfaceBase10isCanceledEv)
WRAP(_ZNK20QFutureInterfaceBase6derefTEv)

[[gnu::weak]] void __real__ZN11QThreadPool5startESt8functionIFvvEEi(void *, std::function<void()>, int);
void __wrap__ZN11QThreadPool5startESt8functionIFvvEEi(void *pool, std::function<void()> work, int priority)
{
    std::function<void()> wrapped = [work = std::move(work)]() mutable {
        handOver();
        std::exchange(work, nullptr)();
        handOver();
    };
    handOver();
    __real__ZN11QThreadPool5startESt8functionIFvvEEi(pool, std::move(wrapped), priority);
}

const char *__tsan_default_options()
{
    // Qt's calls to the C library are under its own locks, and QProcess forks.
    return "ignore_interceptors_accesses=1:die_after_fork=0";
}

const char *__tsan_default_suppressions()
{
    // A pool's thread asks these before it makes any call that can be wrapped.
    return "race:shouldStartThread\nrace:shouldThrottleThread\nrace_top:qtconcurrentiteratekernel.h\n";
}
}
