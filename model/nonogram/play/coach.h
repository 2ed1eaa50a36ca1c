#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/hints/hint.h"
#include "model/nonogram/play/play_session.h"

namespace gridwright {

/// Gives a player hints, a stage at a time. It sees the clues and the marks, never the picture, and does
/// all of its thinking on a worker.
class Coach : public QObject
{
    Q_OBJECT

public:
    explicit Coach(PlaySession &session, QObject *parent = nullptr);

    /// Asks for a hint, tells its next stage, or, after the last one, makes its marks.
    void advance();
    void dismiss();

    /// It stays while the player adds marks, until its cells are marked or a mark it relied on changes.
    const Hint *hint() const { return m_hint ? &*m_hint : nullptr; }
    HintStage stage() const { return m_stage; }
    JobRunner &runner() { return m_runner; }

    /// Works out what the clues force, unless that has been done, so that isWrong() knows.
    void study();
    bool isWrong(Cell cell) const;

signals:
    void hintChanged();
    void studied();

private:
    void request();
    void apply();
    void afterMove();
    bool hintStillHelps() const;
    void learn(ClueAnalysis analysis);

    PlaySession &m_session;
    JobRunner m_runner;
    JobRunner m_studyRunner;
    ClueAnalysis m_analysis;
    std::optional<Hint> m_hint;
    HintStage m_stage = HintStage::Where;
    Marks m_askedAt;
};

} // namespace gridwright
