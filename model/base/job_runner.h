#pragma once

#include "model/base/stop.h"

#include <QObject>

#include <memory>

namespace gridwright {

/// Runs work off the GUI thread, one job at a time: the newest.
///
/// Starting a job cancels the one before, and nothing that a cancelled job reports is delivered.
/// No call waits for a worker, not even the destructor, so work must own a snapshot of its input.
/// Workers that are slow to stop do not pile up: past two, the newest job waits for a free one.
/// The first runner enlarges the global thread pool, and has glibc give back what workers have freed.
class JobRunner : public QObject
{
    Q_OBJECT

public:
    /// What a job sees of its runner.
    struct Context
    {
        Stop stop;
        Progress progress;
        /// Runs a function on the runner's thread, unless the job has been cancelled by then.
        /// Unlike `done`, that function must not destroy the runner.
        std::function<void(std::function<void()>)> post;
    };

    explicit JobRunner(QObject *parent = nullptr);
    ~JobRunner() override;

    /// Calls `work(const Context &)` on a worker, then `done(result)` on the runner's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        enqueue([work = std::move(work), done = std::move(done)](const Context &context) mutable {
            auto result = std::make_shared<decltype(work(context))>(work(context));
            return Delivery([result, done]() mutable { done(std::move(*result)); });
        });
    }

    void cancel();
    bool isRunning() const { return m_running; }

signals:
    void runningChanged(bool running);
    void progressChanged(double share);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Context &)>;

    void enqueue(Task task);
    void launchWaiting();
    void setRunning(bool running);

    std::stop_source m_stopSource;
    Task m_waiting;
    int m_workers = 0;
    bool m_running = false;
};

} // namespace gridwright
