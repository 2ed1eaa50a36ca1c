#pragma once

#include "model/blocks/diagnosis/findings.h"
#include "model/judge/judge_options.h"
#include "model/judge/test_bed.h"

namespace gridwright {

/// The problems that a program can be tested on. This is the only part of the judge that knows both games.
enum class JudgeProblem { BlockGame, NonogramClues };

QString problemName(JudgeProblem problem);

struct Judgement
{
    std::optional<JudgeProblem> problem; ///< Nothing for a test that was cut short.
    JudgeReport report;
    Findings findings; ///< Sought only after a failure in the block game.
    std::optional<Fault> fault;
    QString whyNoFault; ///< A sentence, if the program could not be watched.
};

/// Prepares the submission, and tests it in a JudgeSession on the problem's exercise. Without a problem,
/// its answers to an input of each tell which it solves.
Result<Judgement> judgeProgram(const Submission &submission, std::optional<JudgeProblem> problem,
                               const JudgeOptions &options, const Stop &stop = {},
                               const JudgeProgress &progress = {});

} // namespace gridwright
