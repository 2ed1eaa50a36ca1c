#pragma once

#include "model/judge/note.h"
#include "model/judge/program.h"

namespace gridwright {

enum class FailureKind {
    WrongAnswer,
    Crash,
    Timeout,
    OutputLimit,
    MemoryLimit,
    FileLimit,
    Rejected, ///< For one of its notes.
};

/// Whether it is how a loop without an end fails.
constexpr bool isEndless(FailureKind kind)
{
    return kind >= FailureKind::Timeout && kind <= FailureKind::FileLimit;
}

struct JudgeFailure
{
    FailureKind kind = FailureKind::WrongAnswer;
    QString input; ///< In the judge's format, like `expected`.
    QString expected;
    ProgramRun run;

    /// The program's output, cut short if it was endless.
    QString got() const;
    QString errors() const;
};

struct JudgeReport
{
    int inputs = 0; ///< How many were tried, up to the first failure and with it.
    Seconds timeout{};
    std::optional<JudgeFailure> failure;
    std::vector<JudgeNote> notes;
    QString chattyInput; ///< The first for which it printed more than its answer.
};

/// Nothing if the run ended in the expected answer.
std::optional<FailureKind> failureOf(const ProgramRun &run, const QString &expected);
/// Part of the command line's contract.
QString failureId(FailureKind kind);

QString progressText(const JudgeReport &soFar, int inputs);
/// The outcome in one sentence.
QString reportHeadline(const JudgeReport &report);

} // namespace gridwright
