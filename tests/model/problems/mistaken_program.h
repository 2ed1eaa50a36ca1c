#pragma once

#include "model/base/files.h"
#include "model/blocks/diagnosis/block_exercise.h"
#include "model/blocks/diagnosis/suspect_search.h"
#include "model/blocks/rules/board_text.h"
#include "model/judge/session.h"
#include "model/problems/problems.h"
#include "tests/support/corpus.h"

namespace gridwright::test {

/// No limit is ever reached, so that the outcome does not depend on the machine's speed.
inline JudgeOptions patientOptions(int inputs)
{
    constexpr Seconds plenty{600};
    return {.inputs = inputs, .timeout = plenty, .crashShrinkTime = plenty, .answerShrinkTime = plenty};
}

/// `edits` holds pairs of what to find and what to put in its place.
inline SourceCode solution(const QString &name, const QStringList &edits = {})
{
    const QString path = sourcePath("tests/samples/solutions/" + name);
    SourceCode code = *parseSourceCode(*readFile(path, SourceCode::mostBytes), path);
    for (qsizetype index = 0; index < edits.size(); index += 2) {
        if (!code.text.contains(edits[index]))
            qFatal("The sample lacks %s", qPrintable(edits[index]));
        code.text.replace(edits[index], edits[index + 1]);
    }
    return code;
}

/// Tests a program that plays by these rules. Starting a process for each input would take nearly all the
/// time.
inline Judgement judgedInProcess(const RuleSet &rules)
{
    const auto runner = [rules](const QByteArray &input, Seconds, const Stop &) -> Result<ProgramRun> {
        const qint64 score = plainScore(parseBoard(QString::fromLatin1(input))->board.blocks, rules);
        if (score == endlessGame)
            return ProgramRun{.ending = ProgramRun::Ending::TimedOut};
        return ProgramRun{.output = QByteArray::number(score)};
    };
    SuspectSearch search;
    const auto report = JudgeSession<BlockExercise>(runner, patientOptions(200), {}, &search).run({});
    return {JudgeProblem::BlockGame, *report, search.findings()};
}

/// Whether the best diagnosis is this combination, or one that no board of a series of its own tells from it.
inline bool isNamedExactly(const Combination &made)
{
    const Findings findings = judgedInProcess(made.rules).findings;
    if (findings.suspects.empty())
        return false;
    const Combination &named = findings.suspects.front().combination;
    Random random(99);
    for (int count = 0; count < 2000 && named.mistakes != made.mistakes; ++count) {
        const Blocks blocks = BlockExercise::randomInput(random, 0.15).blocks;
        if (plainScore(blocks, named.rules) != plainScore(blocks, made.rules))
            return false;
    }
    return true;
}

} // namespace gridwright::test
