#pragma once

#include "model/blocks/diagnosis/suspicion.h"
#include "model/judge/exercise.h"

/// Naming a program's mistake from its answers alone.
///
/// Every known mistake starts as a candidate, and each answer eliminates those that would have given
/// another score. That is not enough to name one: a single board often fits several mistakes, or one by
/// chance. So after a wrong answer the program is asked some more: the small fixed boards, then boards
/// chosen to tell the remaining candidates apart, and last a few long games.
///
/// A candidate that passes the small boards and fails a long game is still reported, with a warning. The
/// program then has a second mistake as well, or a different one that looks the same in short games.
namespace gridwright {

class SuspectSearch : public Investigator<Board>
{
public:
    void noteAnswer(const Board &board, const QByteArray &output) override;
    void investigate(const Board &smallest, const Ask &ask, const Stop &stop) override;

    const Suspicion &suspicion() const { return m_suspicion; }

private:
    std::vector<KnownMistake> m_candidates = allMistakes();
    std::size_t m_answers = 0;
    Suspicion m_suspicion;
};

} // namespace gridwright
