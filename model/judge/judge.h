#pragma once

#include "model/judge/report.h"

namespace gridwright {

struct JudgeOptions
{
    static constexpr int mostInputs = 1'000'000;

    Program program;
    int inputs = 200;
    std::uint64_t seed = 1;
    Seconds timeout{2}; ///< For each run.
    /// A crash should be reported at once; a wrong answer is of little use until its input is small.
    Seconds crashShrinkTime{2};
    Seconds answerShrinkTime{30};
};

/// Gets the report so far: before each input, and for each smaller one that fails. May be empty.
using JudgeProgress = std::function<void(const JudgeReport &)>;

QString progressText(const JudgeReport &soFar, int inputs);

/// Answers are compared by tokens, so spacing does not matter.
bool sameTokens(const QByteArray &first, const QByteArray &second);

/// Nothing if the run gave the expected answer.
std::optional<FailureKind> failureOf(const ProgramRun &run, const QString &expected);

} // namespace gridwright
