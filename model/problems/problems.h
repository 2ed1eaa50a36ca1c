#pragma once

#include "model/blocks/diagnosis/suspicion.h"
#include "model/judge/judge.h"

/// The problems that a program can be tested on. This is the only part of the judge that knows both games.
namespace gridwright {

enum class JudgeProblem { BlockGame, NonogramClues };

struct Judgement
{
    JudgeReport report;
    Suspicion suspicion; ///< Sought only after a wrong answer to the block game.
};

/// Locates the program, and tests it in a JudgeSession on the problem's exercise.
Result<Judgement> judgeProgram(JudgeProblem problem, const JudgeOptions &options, const Stop &stop = {},
                               const JudgeProgress &progress = {});

} // namespace gridwright
