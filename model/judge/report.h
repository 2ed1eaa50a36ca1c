#pragma once

#include "model/blocks/diagnosis.h"
#include "model/judge/program.h"

namespace gridwright {

enum class FailureKind { WrongAnswer, Crash, Timeout, OutputLimit };

struct JudgeFailure
{
    FailureKind kind = FailureKind::WrongAnswer;
    QString input; ///< In the judge's format, like `expected`.
    QString expected;
    ProgramRun run;
    /// The known mistakes that fit the program's answers on all inputs tried, as they show on `input`.
    std::vector<Suspect> suspects;

    /// The program's output, cut short if it was endless.
    QString got() const;
    QString errors() const;
};

struct JudgeReport
{
    int inputs = 0; ///< How many were tried, up to the first failure and with it.
    Seconds timeout{};
    std::optional<JudgeFailure> failure;
};

/// Part of the command line's contract.
QString failureId(FailureKind kind);

/// The outcome in one sentence.
QString reportHeadline(const JudgeReport &report);
/// Introduces the suspects of a wrong answer to the block game, or says that there are none.
QString suspectsHeadline(const JudgeFailure &failure);

} // namespace gridwright
