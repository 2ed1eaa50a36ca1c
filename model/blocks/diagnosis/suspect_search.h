#pragma once

#include "model/blocks/diagnosis/findings.h"
#include "model/judge/exercise.h"

namespace gridwright {

/// Naming a program's mistakes from its answers alone.
///
/// Every combination of known mistakes starts as a candidate, and each answer eliminates those that would
/// have given another score. A few boards fit many combinations, so after a failure the program is asked
/// more: every board of a seeded series on which the remaining
/// candidates disagree, and last a few long games. What is left, less any combination that contains another,
/// is the diagnosis.
class SuspectSearch : public Investigator<Board>
{
public:
    void noteAnswer(const Board &board, const QByteArray &output) override;
    void investigate(const Board &smallest, const JudgeFailure &failure, const Ask &ask) override;

    const Findings &findings() const { return m_findings; }

private:
    void suspectAll();
    void eliminate(const Blocks &board, std::optional<qint64> score);
    void catchUp();
    void tellRivalsApart(const Ask &ask);
    std::optional<Combination> mistakesInOtherGames(const Ask &ask);

    /// The boards that were answered, and the scores given. A right program never needs them replayed.
    std::vector<Blocks> m_boards;
    std::vector<std::optional<qint64>> m_scores;
    std::size_t m_replayed = 0;
    std::vector<const Combination *> m_candidates;
    Findings m_findings;
};

} // namespace gridwright
