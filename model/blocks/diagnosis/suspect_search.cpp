#include "model/blocks/diagnosis/suspect_search.h"

#include "model/base/text_lines.h"
#include "model/blocks/diagnosis/block_exercise.h"
#include "model/blocks/diagnosis/distinguishing_features.h"
#include "model/blocks/rules/generator.h"
#include "model/judge/answer.h"

#include <algorithm>

namespace gridwright {

namespace {

/// Nothing after a crash or without a number; endlessGame after a hang.
std::optional<qint64> scoreOf(const ProgramRun &run)
{
    if (const std::optional<FailureKind> kind = failureOf(run, {}); kind && isEndless(*kind))
        return endlessGame;
    return run.succeeded() ? scoreIn(run.output) : std::nullopt;
}

} // namespace

void SuspectSearch::noteAnswer(const Board &board, const QByteArray &output)
{
    m_boards.push_back(board.blocks);
    m_scores.push_back(scoreIn(output));
}

void SuspectSearch::suspectAll()
{
    m_replayed = 0;
    m_candidates.clear();
    for (const Combination &combination : allCombinations())
        m_candidates.push_back(&combination);
}

void SuspectSearch::eliminate(const Blocks &board, std::optional<qint64> score)
{
    std::erase_if(m_candidates, [&](const Combination *candidate) {
        return !score || plainScore(board, candidate->rules, *score) != *score;
    });
}

void SuspectSearch::catchUp()
{
    for (; m_replayed < m_boards.size(); ++m_replayed)
        eliminate(m_boards[m_replayed], m_scores[m_replayed]);
}

void SuspectSearch::tellRivalsApart(const Ask &ask)
{
    constexpr int endedGames = 3000;
    constexpr int mostDraws = 10 * endedGames;
    constexpr int mostUnanswered = 5;
    Random random(1);
    int ended = 0;
    int unanswered = 0;
    for (int draw = 0;
         draw < mostDraws && ended < endedGames && m_candidates.size() > 1 && unanswered < mostUnanswered;
         ++draw) {
        // With some mistakes few games end, and those mostly on small boards.
        const bool fewEnd = draw >= endedGames;
        const Board board =
            generateBoard({random.between(3, fewEnd ? 4 : 8), random.between(2, judgeBoardColors),
                           0.5 * random.unit(), 0.3 * random.unit()},
                          random);
        const qint64 first = plainScore(board.blocks, m_candidates.front()->rules);
        if (first != endlessGame)
            ++ended;
        else if (fewEnd)
            continue;
        const auto agrees = [&](const Combination *rival) {
            return plainScore(board.blocks, rival->rules) == first;
        };
        if (std::ranges::all_of(m_candidates, agrees))
            continue;
        const std::optional<ProgramRun> run = ask(board);
        if (!run)
            return;
        // A hang is an answer only where a candidate foresees it.
        const auto hangs = [&](const Combination *each) {
            return plainScore(board.blocks, each->rules) == endlessGame;
        };
        if (scoreOf(*run) == endlessGame && std::ranges::any_of(m_candidates, hangs))
            eliminate(board.blocks, endlessGame);
        else
            unanswered += !run->succeeded();
        catchUp();
    }
}

std::optional<Combination> SuspectSearch::mistakesInOtherGames(const Ask &ask)
{
    for (const Board &board : BlockExercise::longGames())
        ask(board);
    if (std::ranges::equal(m_boards, m_scores, {},
                           [](const Blocks &board) { return std::optional(plainScore(board)); }))
        return std::nullopt;
    suspectAll();
    catchUp();
    tellRivalsApart(ask);
    return m_candidates.empty() ? std::nullopt : std::optional(*m_candidates.front());
}

void SuspectSearch::investigate(const Board &smallest, const JudgeFailure &failure, const Ask &ask)
{
    // The first inputs are extreme, so an ordinary one is needed to tell what is special about them.
    if (m_boards.empty() && failure.kind == FailureKind::Crash)
        ask(BlockExercise::ordinaryInput());

    suspectAll();
    eliminate(smallest.blocks, scoreOf(failure.run));
    catchUp();
    tellRivalsApart(ask);

    // Games of a step or two cannot tell a known mistake from one that merely looks alike.
    m_findings.isConfirmed = std::ranges::all_of(BlockExercise::longGames(), [&](const Board &board) {
        const std::optional<ProgramRun> run = m_candidates.empty() ? std::nullopt : ask(board);
        catchUp();
        return run && run->succeeded() && !m_candidates.empty();
    });
    m_findings.suspects = suspectsAmong(m_candidates, smallest.blocks);

    if (failure.kind != FailureKind::WrongAnswer && m_candidates.empty() && !m_boards.empty())
        m_findings.besides = mistakesInOtherGames(ask);

    if (failure.kind == FailureKind::WrongAnswer) {
        for (const QByteArray &printed : {failure.run.errors, failure.run.output}) {
            if (auto finding = wrongBoardInOutput(smallest, decodeText(printed)))
                m_findings.printout = std::move(finding);
        }
    } else if (!m_boards.empty() || failure.run.errors.isEmpty()) { // Or its own message says it better.
        m_findings.peculiarities = distinguishingFeatures(smallest.blocks, m_boards);
    }
}

} // namespace gridwright
