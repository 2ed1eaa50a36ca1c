#include "model/problems/problems.h"

#include "model/base/tr.h"
#include "model/blocks/diagnosis/block_exercise.h"
#include "model/blocks/diagnosis/suspect_search.h"
#include "model/judge/session.h"
#include "model/nonogram/exercise/clue_exercise.h"
#include "model/problems/inspection.h"

namespace gridwright {

namespace {

struct Sample
{
    const char *input;
    const char *answer;
};

constexpr Sample blockSample{"2 1\n1 1\n1 1\n", "16"};
constexpr Sample clueSample{"3 3\n###\n#.#\n###\n", "1 3 2 1 1 1 3 1 3 2 1 1 1 3"};

JudgeProblem problemSolvedBy(const TestBed &bed, Seconds timeout, const Stop &stop)
{
    const Result<ProgramRun> game = bed.run(blockSample.input, timeout, stop);
    const QByteArray score = game && game->succeeded() ? game->output.simplified() : QByteArray();
    if (endsInAnswer(score, blockSample.answer) || (!score.isEmpty() && !score.contains(' ')))
        return JudgeProblem::BlockGame;

    // Even wrong clues have a number for each line, and find the runs of 3 that no board would give. A
    // program that echoes its board prints the header, and zeros for what it could not read.
    constexpr qsizetype lineCount = 6;
    const Result<ProgramRun> picture = bed.run(clueSample.input, timeout, stop);
    const QByteArray clues = picture ? picture->output.simplified() : QByteArray(); // Also before a crash.
    const QByteArrayList numbers = lastNumbers(clues, clues.size());
    const bool looksLikeClues = numbers.size() >= lineCount && numbers.join(' ') == clues
                                && !clues.contains('-') && (numbers.contains("3") || numbers.contains("1"))
                                && !clues.startsWith("3 3 0");
    return looksLikeClues || endsInAnswer(clues, clueSample.answer) ? JudgeProblem::NonogramClues
                                                                    : JudgeProblem::BlockGame;
}

} // namespace

QString problemName(JudgeProblem problem)
{
    return problem == JudgeProblem::BlockGame ? Tr::tr("Block game") : Tr::tr("Nonogram clues");
}

Result<Judgement> judgeProgram(const Submission &submission, std::optional<JudgeProblem> problem,
                               const JudgeOptions &options, const Stop &stop, const JudgeProgress &progress)
{
    TestBed bed;
    if (const Result<> prepared = bed.prepare(submission, stop); !prepared)
        return prepared.error();
    const Seconds timeout = options.timeout.value_or(BlockExercise::timeLimit);
    const JudgeProblem solved = problem ? *problem : problemSolvedBy(bed, timeout, stop);
    const bool isBlockGame = solved == JudgeProblem::BlockGame;
    const Sample &sample = isBlockGame ? blockSample : clueSample;
    const auto *code = std::get_if<SourceCode>(&submission);
    std::optional<Tracer> tracer;
    if (code)
        tracer.emplace(bed, *code, stop);

    Judgement judgement{solved};
    JudgeReport &report = judgement.report;
    if (const std::optional<JudgeNote> missing = bed.missingFile(sample.input, timeout, stop);
        missing
        && (missing->kind != JudgeNote::Kind::InputFile || !isBlockGame || !code
            || !readsItsBoard(*code, *tracer))) {
        report.notes = {*missing};
    } else {
        const JudgeProgress watch = [&](const JudgeReport &soFar) {
            if (tracer && soFar.failure && soFar.failure->kind != FailureKind::Crash)
                tracer->prepare();
            if (progress)
                progress(soFar);
        };
        const InputRunner runner = std::bind_front(&TestBed::run, &bed);
        SuspectSearch search;
        const Result<JudgeReport> tested =
            isBlockGame ? JudgeSession<BlockExercise>(runner, options, stop, &search).run(watch)
                        : JudgeSession<ClueExercise>(runner, options, stop).run(watch);
        if (!tested)
            return tested.error();
        report = *tested;
        judgement.findings = search.findings();
        std::ranges::copy(bed.notes(sample.input, timeout, stop), std::back_inserter(report.notes));
    }
    if (!report.failure && std::ranges::any_of(report.notes, &JudgeNote::isRejected)) {
        const Result<ProgramRun> run = bed.run(sample.input, timeout, stop);
        report.failure = {FailureKind::Rejected, QString::fromLatin1(sample.input),
                          QString::fromLatin1(sample.answer) + u'\n', run ? *run : ProgramRun()};
    }
    if (report.failure && code)
        inspect(judgement, *code, *tracer);
    if (stop.requested())
        return Problem{Tr::tr("the test was cancelled")};
    return judgement;
}

} // namespace gridwright
