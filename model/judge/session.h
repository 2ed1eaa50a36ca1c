#pragma once

#include "model/base/tr.h"
#include "model/judge/answer.h"
#include "model/judge/judge_options.h"
#include "model/judge/shrink.h"

#include <deque>
#include <future>

namespace gridwright {

/// Gives the program under test one input. It is called from several threads at once.
using InputRunner =
    std::function<Result<ProgramRun>(const QByteArray &input, Seconds timeout, const Stop &stop)>;

/// One test of one program on one exercise.
template <Exercise E>
class JudgeSession
{
public:
    using Input = typename E::Input;

    /// `investigator`, if given, must outlive the session.
    JudgeSession(InputRunner runner, const JudgeOptions &options, Stop stop,
                 Investigator<Input> *investigator = nullptr)
        : m_runner(std::move(runner)), m_options(options), m_stop(std::move(stop)),
          m_investigator(investigator), m_report{.timeout = options.timeout.value_or(E::timeLimit)}
    {}

    /// Runs the program on the inputs, and shrinks the first that it fails on. Fails if the program cannot
    /// be started, or if stopped.
    Result<JudgeReport> run(const JudgeProgress &progress)
    {
        const auto reportProgress = [&] {
            if (progress)
                progress(m_report);
        };
        if (const std::optional<Input> failed = findFailure(reportProgress)) {
            reportProgress();
            investigate(plainestFailure(*failed), reportProgress);
        }
        if (m_abort)
            return *m_abort;
        return m_report;
    }

private:
    /// The runs overlap but are judged in order, so the outcome does not depend on their timing.
    std::optional<Input> findFailure(const std::function<void()> &reportProgress)
    {
        const std::vector<Input> &fixed = E::fixedInputs();
        const int fixedCount = static_cast<int>(fixed.size());
        Random random(m_options.seed);
        // With no more runs than cores, a slow one would leave the other cores waiting for its turn.
        // They start few, as a search that never ends takes a gigabyte, and shows on the first inputs.
        const auto overlap = [this] { return std::min(2 * m_options.jobs - 1, 1 + m_report.inputs / 3); };
        std::stop_source unwanted;
        std::deque<std::pair<Input, std::future<Result<ProgramRun>>>> running;
        std::optional<Input> failed;
        for (int started = 0; m_report.inputs < m_options.inputs && !failed && !m_abort;) {
            reportProgress();
            for (; started < m_options.inputs && std::ssize(running) < overlap(); ++started) {
                Input input = started < fixedCount
                                  ? fixed[started]
                                  : E::randomInput(random, (started - fixedCount + 1.0)
                                                               / (m_options.inputs - fixedCount));
                auto run = std::async(std::launch::async, m_runner, E::inputText(input).toLatin1(),
                                      m_report.timeout, Stop(unwanted.get_token()));
                running.emplace_back(std::move(input), std::move(run));
            }
            auto &[input, run] = running.front();
            while (run.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
                if (m_stop.requested())
                    unwanted.request_stop();
            }
            ++m_report.inputs;
            m_report.failure = judged(input, run.get());
            if (m_report.failure)
                failed = input;
            running.pop_front();
        }
        unwanted.request_stop();
        return failed;
    }

    std::optional<JudgeFailure> judged(const Input &input, const Result<ProgramRun> &run)
    {
        if (!run || run->ending == ProgramRun::Ending::Cancelled || m_stop.requested()) {
            m_abort = run ? Problem{Tr::tr("the test was cancelled")} : run.error();
            return std::nullopt;
        }
        const QString expected = E::answerText(input);
        const std::optional<FailureKind> kind = failureOf(*run, expected);
        if (run->succeeded()) {
            m_slowestAnswer = std::max(m_slowestAnswer.value_or(Seconds()), run->elapsed);
            if (m_investigator)
                m_investigator->noteAnswer(input, run->output);
            if (m_report.notes.empty() && hasDebugOutput(run->output, expected.toLatin1())) {
                m_report.notes.push_back({JudgeNote::Kind::DebugOutput});
                m_report.chattyInput = E::inputText(input);
            }
        }
        if (!kind)
            return std::nullopt;
        return JudgeFailure{*kind, E::inputText(input), expected, *run};
    }

    /// Nothing if the run was cut short, which says nothing about the program.
    std::optional<ProgramRun> attempt(const Input &input, Seconds timeout, const Stop &stop,
                                      std::optional<JudgeFailure> &failure)
    {
        if (m_abort || (stop.requested() && !m_stop.requested()))
            return std::nullopt;
        const Result<ProgramRun> run = m_runner(E::inputText(input).toLatin1(), timeout, m_stop);
        failure = judged(input, run);
        return m_abort ? std::nullopt : std::optional(*run);
    }

    /// A hang need not be waited out each time: taking far longer than any answer did is sign enough.
    Seconds patience() const
    {
        if (m_report.failure->kind != FailureKind::Timeout)
            return m_report.timeout;
        return std::min(m_report.timeout,
                        m_slowestAnswer ? std::max(Seconds(0.1), 4 * *m_slowestAnswer) : Seconds(0.7));
    }

    /// The first inputs are extreme. What goes wrong on them matters little if an ordinary one crashes.
    Input plainestFailure(const Input &failed)
    {
        if (m_report.failure->kind == FailureKind::Crash)
            return failed;
        Input ordinary = E::ordinaryInput();
        std::optional<JudgeFailure> failure;
        if (!attempt(ordinary, patience(), m_stop, failure) || !failure
            || failure->kind != FailureKind::Crash)
            return failed;
        m_report.failure = failure;
        return ordinary;
    }

    void investigate(const Input &input, const std::function<void()> &shrank)
    {
        const JudgeFailure first = *m_report.failure;
        const bool isWrongAnswer = first.kind == FailureKind::WrongAnswer;
        const Seconds time = isWrongAnswer ? m_options.answerShrinkTime : m_options.crashShrinkTime;
        std::optional<JudgeFailure> failure;
        Stop stop = m_stop.within(time);
        const auto failsAlike = [&](const Input &candidate) {
            if (!attempt(candidate, patience(), stop, failure) || !failure || failure->kind != first.kind)
                return false;
            m_report.failure = failure;
            shrank();
            return true;
        };
        Input smallest = shrunk<E>(input, failsAlike, stop);
        if (first.kind == FailureKind::Timeout && smallest != input) {
            attempt(smallest, m_report.timeout, m_stop, failure);
            if (!failure || failure->kind != first.kind) {
                smallest = input;
                m_report.failure = first;
            }
        }

        stop = m_stop.within(isEndless(first.kind) ? time : m_options.answerShrinkTime);
        if (m_investigator && !m_abort)
            m_investigator->investigate(smallest, *m_report.failure, [&](const Input &question) {
                return attempt(question, patience(), stop, failure);
            });
    }

    InputRunner m_runner;
    JudgeOptions m_options;
    Stop m_stop;
    Investigator<Input> *m_investigator;
    JudgeReport m_report;
    std::optional<Seconds> m_slowestAnswer;
    std::optional<Problem> m_abort;
};

} // namespace gridwright
