#include "model/blocks/diagnosis/diagnosis.h"

#include "model/blocks/engine/fast_game.h"

#include <QSemaphore>
#include <QThreadPool>

#include <algorithm>

// Explaining a wrong score. The plain rules can be played with any one known mistake switched on, so we
// play the board once per mistake and keep those that end at the user's score. Scores only grow, so a
// replay is abandoned as soon as it passes that score. The replays are independent and run in parallel.
//
// A matching score is evidence, not proof, so each suspect comes with something that the user can check:
// the first step at which its game differs from the right one. Both games are played from the same board, a
// step at a time. Only the results of whole steps are compared, because a difference that disappears within
// a step cannot affect the score. The phase to blame is then the first one of that step that differs.

namespace gridwright {

namespace {

bool givesScore(const Blocks &blocks, KnownMistake mistake, qint64 wanted, const Stop &stop)
{
    qint64 score = 0;
    for (auto step = playStep(blocks, mistake); step; step = playStep(step->result(), mistake)) {
        score += step->group.points();
        if (score > wanted || stop.requested())
            return false;
    }
    return score == wanted;
}

} // namespace

Phase Divergence::phase() const
{
    // Two boards that differ after the removal have lost different groups.
    if (!right || !mistaken || right->after(Phase::Remove) != mistaken->after(Phase::Remove))
        return Phase::Choose;
    return *std::ranges::find_if(phases,
                                 [&](Phase each) { return right->after(each) != mistaken->after(each); });
}

std::optional<Divergence> findDivergence(const Blocks &blocks, KnownMistake mistake, const Stop &stop)
{
    for (Divergence at{.before = blocks}; !stop.requested(); ++at.step) {
        at.right = playStep(at.before);
        at.mistaken = playStep(at.before, mistake);
        if (!at.right && !at.mistaken)
            break;
        // Equal boards have lost as many blocks, so their scores are equal too.
        if (!at.right || !at.mistaken || at.right->result() != at.mistaken->result())
            return at;
        at.before = at.right->result();
    }
    return std::nullopt;
}

Diagnosis diagnose(const Blocks &blocks, qint64 score, const Stop &stop, const Progress &progress)
{
    Diagnosis diagnosis{FastGame(blocks).finish()};
    if (score == diagnosis.rightScore)
        return diagnosis;

    const std::vector<KnownMistake> mistakes = allMistakes();
    std::vector<std::optional<Divergence>> divergences(mistakes.size());
    QSemaphore finished;
    QThreadPool pool;
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        pool.start([&, index] {
            if (givesScore(blocks, mistakes[index], score, stop))
                divergences[index] = findDivergence(blocks, mistakes[index], stop);
            finished.release();
        });
    }
    for (std::size_t count = 1; count <= mistakes.size(); ++count) {
        finished.acquire();
        if (progress)
            progress(static_cast<double>(count) / static_cast<double>(mistakes.size()));
    }

    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        if (auto &divergence = divergences[index])
            diagnosis.suspects.push_back({mistakes[index], std::move(*divergence)});
    }
    return diagnosis;
}

} // namespace gridwright
