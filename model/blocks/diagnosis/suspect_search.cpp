#include "model/blocks/diagnosis/suspect_search.h"

#include "model/blocks/diagnosis/block_exercise.h"
#include "model/judge/judge.h"

#include <algorithm>

namespace gridwright {

void SuspectSearch::noteAnswer(const Board &board, const QByteArray &output)
{
    ++m_answers;
    std::erase_if(m_candidates, [&](KnownMistake mistake) {
        return !sameTokens(output, QByteArray::number(plainScore(board.blocks, mistake)));
    });
}

void SuspectSearch::investigate(const Board &smallest, const Ask &ask, const Stop &stop)
{
    constexpr int smallSide = 4;
    const auto askIfUseful = [&](const std::optional<Board> &board) {
        if (board && !m_candidates.empty() && !stop.requested())
            ask(*board);
    };
    for (const Board &board : BlockExercise::fixedInputs()) {
        if (board.side() <= smallSide)
            askIfUseful(board);
    }
    for (const std::vector<KnownMistake> left = m_candidates; const KnownMistake mistake : left) {
        if (!m_candidates.empty() && mistake != m_candidates.front())
            askIfUseful(boardTellingApart(m_candidates.front(), mistake));
    }

    // Games of a step or two cannot show a second mistake, nor tell a turn from a mirror image.
    const std::vector<KnownMistake> onSmallBoards = m_candidates;
    const std::vector<Board> longGames = BlockExercise::longGames();
    m_answers = 0;
    std::ranges::for_each(longGames, askIfUseful);
    if (m_candidates.empty() && !onSmallBoards.empty())
        m_suspicion.fit = SuspectFit::SmallBoards;
    else
        m_suspicion.fit = m_answers == longGames.size() ? SuspectFit::AllBoards : SuspectFit::AllAnswers;
    for (const KnownMistake mistake : m_candidates.empty() ? onSmallBoards : m_candidates) {
        if (auto divergence = findDivergence(smallest.blocks, mistake))
            m_suspicion.suspects.push_back({mistake, std::move(*divergence)});
    }
}

} // namespace gridwright
