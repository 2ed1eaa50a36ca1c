#include "model/judge/judge.h"

#include "model/base/tr.h"
#include "model/judge/block_exercise.h"
#include "model/judge/clue_exercise.h"
#include "model/judge/shrink.h"

#include <algorithm>

namespace gridwright {

namespace {

/// A crash should be told at once; a wrong answer is of little use until it is small.
constexpr Seconds crashShrinkTime{2};
constexpr Seconds answerShrinkTime{30};

bool sameTokens(const QByteArray &first, const QByteArray &second)
{
    return first.simplified() == second.simplified();
}

std::optional<FailureKind> failureOf(const ProgramRun &run, const QString &expected)
{
    if (run.ending == ProgramRun::Ending::TimedOut)
        return FailureKind::Timeout;
    if (run.ending == ProgramRun::Ending::TooMuchOutput)
        return FailureKind::OutputLimit;
    if (run.ending != ProgramRun::Ending::Exited || run.code != 0)
        return FailureKind::Crash;
    if (!sameTokens(run.output, expected.toLatin1()))
        return FailureKind::WrongAnswer;
    return std::nullopt;
}

/// One test of one program.
template <typename Exercise>
class Session
{
public:
    using Input = typename Exercise::Input;

    Session(JudgeOptions options, Stop stop) : m_options(std::move(options)), m_stop(std::move(stop)) {}

    Result<JudgeReport> run(const JudgeProgress &progress)
    {
        JudgeReport report{.timeout = m_options.timeout};
        const int fixedCount = static_cast<int>(m_fixed.size());
        Random random(m_options.seed);
        while (report.inputs < m_options.inputs && !report.failure && !m_abort) {
            progress(report);
            const int index = report.inputs++;
            const Input input = index < fixedCount
                                    ? m_fixed[index]
                                    : Exercise::randomInput(random, (index - fixedCount + 1.0)
                                                                        / (m_options.inputs - fixedCount));
            report.failure = attempt(input);
            if (report.failure) {
                progress(report);
                investigate(input, *report.failure, [&] { progress(report); });
            }
        }
        if (m_abort)
            return *m_abort;
        return report;
    }

private:
    static constexpr bool hasKnownMistakes = std::is_same_v<Exercise, BlockExercise>;

    std::optional<JudgeFailure> attempt(const Input &input)
    {
        if (m_abort)
            return std::nullopt;
        JudgeFailure failure{.input = Exercise::inputText(input), .expected = Exercise::answerText(input)};
        auto run = runProgram(m_options.program, failure.input.toLatin1(), m_options.timeout, m_stop);
        if (!run || run->ending == ProgramRun::Ending::Cancelled || m_stop.requested()) {
            m_abort = run ? Problem{Tr::tr("the test was cancelled")} : run.error();
            return std::nullopt;
        }
        const auto kind = failureOf(*run, failure.expected);
        if constexpr (hasKnownMistakes) {
            // A crash is no answer, and tells nothing about the rules.
            if (!kind || kind == FailureKind::WrongAnswer) {
                ++m_answers;
                std::erase_if(m_candidates, [&](KnownMistake mistake) {
                    return !sameTokens(run->output, QByteArray::number(plainScore(input.blocks, mistake)));
                });
            }
        }
        if (!kind)
            return std::nullopt;
        failure.kind = *kind;
        failure.run = std::move(*run);
        return failure;
    }

    void investigate(const Input &input, JudgeFailure &failure, const std::function<void()> &shrank)
    {
        const bool isWrongAnswer = failure.kind == FailureKind::WrongAnswer;
        if (!isWrongAnswer && failure.kind != FailureKind::Crash)
            return;
        const auto failsAlike = [&](const Input &candidate) {
            auto smaller = attempt(candidate);
            if (!smaller || smaller->kind != failure.kind)
                return false;
            failure = std::move(*smaller);
            shrank();
            return true;
        };
        [[maybe_unused]] const Input smallest = shrunk<Exercise>(
            input, failsAlike, m_stop.within(isWrongAnswer ? answerShrinkTime : crashShrinkTime));
        if constexpr (hasKnownMistakes) {
            if (isWrongAnswer)
                findSuspects(smallest, failure);
        }
    }

    /// One board often fits several mistakes, or one by chance, so this asks the program some more.
    void findSuspects(const Board &smallest, JudgeFailure &failure)
    {
        constexpr int smallSide = 4;
        const Stop stop = m_stop.within(answerShrinkTime);
        const auto ask = [&](const std::optional<Board> &board) {
            if (board && !m_candidates.empty() && !stop.requested())
                attempt(*board);
        };
        for (const Board &board : m_fixed) {
            if (board.side() <= smallSide)
                ask(board);
        }
        for (const std::vector<KnownMistake> left = m_candidates; const KnownMistake mistake : left) {
            if (!m_candidates.empty() && mistake != m_candidates.front())
                ask(boardTellingApart(m_candidates.front(), mistake));
        }

        // Games of a step or two cannot show a second mistake, nor tell a turn from a mirror image.
        const std::vector<KnownMistake> onSmallBoards = m_candidates;
        const std::vector<Board> longGames = BlockExercise::longGames();
        m_answers = 0;
        std::ranges::for_each(longGames, ask);
        if (m_candidates.empty() && !onSmallBoards.empty())
            failure.fit = SuspectFit::SmallBoards;
        else
            failure.fit = m_answers == longGames.size() ? SuspectFit::AllBoards : SuspectFit::AllAnswers;
        for (const KnownMistake mistake : m_candidates.empty() ? onSmallBoards : m_candidates) {
            if (auto divergence = findDivergence(smallest.blocks, mistake))
                failure.suspects.push_back({mistake, std::move(*divergence)});
        }
    }

    JudgeOptions m_options;
    Stop m_stop;
    std::vector<Input> m_fixed = Exercise::fixedInputs();
    std::vector<KnownMistake> m_candidates = allMistakes();
    std::size_t m_answers = 0;
    std::optional<Problem> m_abort;
};

} // namespace

QString progressText(const JudgeReport &soFar, int inputs)
{
    if (soFar.failure)
        return Tr::tr("Input %1 failed. Looking for a smaller one…").arg(soFar.inputs);
    return Tr::tr("Trying input %1 of %2…").arg(soFar.inputs + 1).arg(inputs);
}

Result<JudgeReport> judgeProgram(const JudgeOptions &options, const Stop &stop, const JudgeProgress &progress)
{
    const auto program = locateProgram(options.program);
    if (!program)
        return program.error();
    JudgeOptions located = options;
    located.program = *program;
    const auto tell = [&](const JudgeReport &now) {
        if (progress)
            progress(now);
    };
    if (options.problem == JudgeProblem::NonogramClues)
        return Session<ClueExercise>(located, stop).run(tell);
    return Session<BlockExercise>(located, stop).run(tell);
}

} // namespace gridwright
