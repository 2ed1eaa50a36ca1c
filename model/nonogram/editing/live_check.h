#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/hints/difficulty.h"

#include <QTimer>

namespace gridwright {

class PuzzleDocument;

/// Keeps a verdict on a document's current puzzle, and finds the picture that unsolved clues show.
/// The accessors never return anything about an older picture.
class LiveCheck : public QObject
{
    Q_OBJECT

public:
    explicit LiveCheck(PuzzleDocument &document, Seconds timeLimit = usualTimeLimit,
                       QObject *parent = nullptr);

    /// Nothing while it is still checking. The open cells and the grade may follow a little later.
    const std::optional<Verdict> &verdict() const { return m_verdict; }
    std::optional<Grade> grade() const { return m_grade; }
    std::optional<int> effort() const { return m_effort; }

    /// Checks again, without a time limit.
    void keepTrying();
    /// Ends a running check as undecided.
    void giveUp();

signals:
    /// After an edit this waits two frames for the new verdict, so that quick checks do not flicker.
    void changed();

private:
    void forget();
    void start(std::optional<Seconds> timeLimit);
    void setVerdict(Verdict verdict, bool isNear = false);

    PuzzleDocument &m_document;
    std::optional<Verdict> m_verdict;
    std::optional<Grade> m_grade;
    std::optional<int> m_effort;
    Picture m_lastWitness;
    QTimer m_grace;
    QTimer m_pause;
    JobRunner m_runner;
};

} // namespace gridwright
