#pragma once

#include "model/base/job_runner.h"
#include "model/workspace/document.h"

namespace gridwright {

/// Writes files in the background, one at a time, so that an older save never lands on top of a newer one.
class WriteQueue : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// `written` may be empty, and runs only after success.
    void add(const QString &path, const Encoder &encode, const std::function<void()> &written);
    bool isBusy() const { return !m_writes.isEmpty(); }
    /// Runs `then` when nothing is left to write, which may be at once. If a write fails it never runs,
    /// because the user has to see that before anything closes.
    void whenIdle(const std::function<void()> &then);

signals:
    void finished(const QString &path, const gridwright::Result<> &result);

private:
    struct Write
    {
        QString path;
        Encoder encode;
        std::function<void()> written;
    };

    void startFirst();
    void finishFirst(const Result<> &result);

    JobRunner m_runner;
    QList<Write> m_writes; ///< The first one is running.
    QList<std::function<void()>> m_waiters;
};

} // namespace gridwright
