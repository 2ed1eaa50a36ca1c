#pragma once

#include "model/judge/report.h"

namespace gridwright {

enum class JudgeProblem { BlockGame, NonogramClues };

struct JudgeOptions
{
    static constexpr int mostInputs = 1'000'000;

    Program program;
    JudgeProblem problem = JudgeProblem::BlockGame;
    int inputs = 200;
    std::uint64_t seed = 1;
    Seconds timeout{2}; ///< For each run.
};

/// Gets the report so far: before each input, and for each smaller one that fails.
using JudgeProgress = std::function<void(const JudgeReport &)>;

QString progressText(const JudgeReport &soFar, int inputs);

/// Runs the program on one input after another, and shrinks the first that it fails on. Answers are compared
/// by tokens. Fails if the program cannot be started, or if stopped.
Result<JudgeReport> judgeProgram(const JudgeOptions &options, const Stop &stop = {},
                                 const JudgeProgress &progress = {});

} // namespace gridwright
