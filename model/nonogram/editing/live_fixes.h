#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/repair/repair.h"

#include <QTimer>

namespace gridwright {

class PuzzleDocument;

enum class FixKind { Smooth, Fewest, GivenCells };
constexpr std::array fixKinds{FixKind::Smooth, FixKind::Fewest, FixKind::GivenCells};

/// Keeps ways to give a document's picture one solution. After each stroke it looks for a small fix by
/// itself; search() looks for one of any size. Nothing here is ever about an older picture.
class LiveFixes : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Idle,      ///< Nothing is offered: there is no need, or no small fix, or none has been found yet.
        Searching, ///< By search(). Better fixes may come.
        Offered,
        Locked,   ///< search() found that the locks rule out every change.
        NotFound, ///< search() ran out of time.
    };

    explicit LiveFixes(PuzzleDocument &document, QObject *parent = nullptr);

    State state() const { return m_state; }
    /// Null until it has been found.
    const Repair *fix(FixKind kind) const;
    /// Runs only for search(), so that it alone shows progress.
    JobRunner &searcher() { return m_searcher; }

    /// Whether fixes come without being asked for.
    void setLive(bool live);
    /// After NotFound, it takes four times as long as before.
    void search(FixKind kind = FixKind::Smooth);
    /// Drops the fixes until the next edit.
    void dismiss();
    /// As one undo step.
    void accept(FixKind kind);

signals:
    void changed();

private:
    RepairRequest request() const;
    void startOver();
    void lookForSmallFix();
    void findAlternatives();
    void offer(FixKind kind, Repair repair, State state);

    PuzzleDocument &m_document;
    State m_state = State::Idle;
    std::array<std::optional<Repair>, fixKinds.size()> m_fixes;
    Repair m_last; ///< The last smooth fix, from which the next is looked for.
    Seconds m_timeLimit = usualTimeLimit;
    bool m_isLive = false;
    QTimer m_afterEdit;
    JobRunner m_background;
    JobRunner m_searcher;
};

} // namespace gridwright
