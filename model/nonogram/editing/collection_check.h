#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/editing/collection_member.h"

#include <QTimer>

namespace gridwright {

/// Finds the verdicts that the puzzles of a collection lack, in the background.
class CollectionCheck : public QObject
{
    Q_OBJECT

public:
    /// `members` is asked whenever a check begins.
    explicit CollectionCheck(std::function<CollectionMembers()> members);

    /// Must follow every change of the rows or their clues, since results name their puzzles by row.
    void restart();
    void cancel();
    bool isRunning() const { return m_delay.isActive() || m_runner.isRunning(); }
    JobRunner &runner() { return m_runner; }

signals:
    void assessed(int row, const std::shared_ptr<const gridwright::Assessment> &assessment);
    void finished();

private:
    void begin();

    std::function<CollectionMembers()> m_members;
    QTimer m_delay;
    JobRunner m_runner;
};

} // namespace gridwright
