#pragma once

#include "model/base/tr.h"
#include "model/judge/judge.h"
#include "model/judge/shrink.h"

namespace gridwright {

/// Gives the program under test one input.
using InputRunner = std::function<Result<ProgramRun>(const QByteArray &input)>;

/// One test of one program on one exercise.
template <Exercise E>
class JudgeSession
{
public:
    using Input = typename E::Input;

    /// `investigator`, if given, must outlive the session.
    JudgeSession(InputRunner runner, JudgeOptions options, Stop stop,
                 Investigator<Input> *investigator = nullptr)
        : m_runner(std::move(runner)), m_options(std::move(options)), m_stop(std::move(stop)),
          m_investigator(investigator)
    {}

    /// Runs the program on one input after another, and shrinks the first that it fails on. Fails if the
    /// program cannot be started, or if stopped.
    Result<JudgeReport> run(const JudgeProgress &progress)
    {
        JudgeReport report{.timeout = m_options.timeout};
        const auto reportProgress = [&] {
            if (progress)
                progress(report);
        };
        const std::vector<Input> &fixed = E::fixedInputs();
        const int fixedCount = static_cast<int>(fixed.size());
        Random random(m_options.seed);
        while (report.inputs < m_options.inputs && !report.failure && !m_abort) {
            reportProgress();
            const int index = report.inputs++;
            const Input input =
                index < fixedCount
                    ? fixed[index]
                    : E::randomInput(random, (index - fixedCount + 1.0) / (m_options.inputs - fixedCount));
            report.failure = attempt(input);
            if (report.failure) {
                reportProgress();
                investigate(input, *report.failure, reportProgress);
            }
        }
        if (m_abort)
            return *m_abort;
        return report;
    }

private:
    std::optional<JudgeFailure> attempt(const Input &input)
    {
        if (m_abort)
            return std::nullopt;
        JudgeFailure failure{.input = E::inputText(input), .expected = E::answerText(input)};
        auto run = m_runner(failure.input.toLatin1());
        if (!run || run->ending == ProgramRun::Ending::Cancelled || m_stop.requested()) {
            m_abort = run ? Problem{Tr::tr("the test was cancelled")} : run.error();
            return std::nullopt;
        }
        const auto kind = failureOf(*run, failure.expected);
        if (m_investigator && (!kind || kind == FailureKind::WrongAnswer))
            m_investigator->noteAnswer(input, run->output);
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
        const Seconds time = isWrongAnswer ? m_options.answerShrinkTime : m_options.crashShrinkTime;
        const Input smallest = shrunk<E>(input, failsAlike, m_stop.within(time));
        if (m_investigator && isWrongAnswer) {
            const auto ask = [this](const Input &question) { attempt(question); };
            m_investigator->investigate(smallest, ask, m_stop.within(time));
        }
    }

    InputRunner m_runner;
    JudgeOptions m_options;
    Stop m_stop;
    Investigator<Input> *m_investigator;
    std::optional<Problem> m_abort;
};

} // namespace gridwright
