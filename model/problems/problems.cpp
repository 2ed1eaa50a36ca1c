#include "model/problems/problems.h"

#include "model/blocks/diagnosis/block_exercise.h"
#include "model/blocks/diagnosis/suspect_search.h"
#include "model/judge/session.h"
#include "model/nonogram/exercise/clue_exercise.h"

namespace gridwright {

Result<Judgement> judgeProgram(JudgeProblem problem, const JudgeOptions &options, const Stop &stop,
                               const JudgeProgress &progress)
{
    const auto program = locateProgram(options.program);
    if (!program)
        return program.error();
    const auto runner = [&](const QByteArray &input) {
        return runProgram(*program, input, options.timeout, stop);
    };
    SuspectSearch search;
    const Result<JudgeReport> report =
        problem == JudgeProblem::BlockGame
            ? JudgeSession<BlockExercise>(runner, options, stop, &search).run(progress)
            : JudgeSession<ClueExercise>(runner, options, stop).run(progress);
    if (!report)
        return report.error();
    return Judgement{*report, search.suspicion()};
}

} // namespace gridwright
