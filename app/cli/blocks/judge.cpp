#include "app/cli/blocks/board_io.h"
#include "app/cli/blocks/commands.h"
#include "model/base/tr.h"
#include "model/problems/problems.h"

#include <QJsonObject>

namespace gridwright::cli {

namespace {

Choices<JudgeProblem> problemChoices()
{
    return {{{"blocks", JudgeProblem::BlockGame}, {"clues", JudgeProblem::NonogramClues}}};
}

Result<JudgeOptions> optionsFrom(const Arguments &arguments)
{
    const auto inputs = arguments.integer("boards", 1, JudgeOptions::mostInputs);
    if (!inputs)
        return inputs.error();
    const auto seed = seedValue(arguments);
    if (!seed)
        return seed.error();
    const auto timeout = arguments.seconds("timeout");
    if (!timeout)
        return timeout.error();
    const QStringList words = arguments.positional();
    if (words.isEmpty())
        return Problem{Tr::tr("expected the program to test after “--”")};
    return JudgeOptions{{words.first(), words.mid(1)}, static_cast<int>(*inputs), *seed, *timeout};
}

QJsonObject judgementJson(const Judgement &judgement)
{
    const auto &[report, suspicion] = judgement;
    QJsonObject record{{"passed", !report.failure}, {"boards", report.inputs}};
    if (const auto &failure = report.failure) {
        record["reason"] = failureId(failure->kind);
        record["input"] = failure->input;
        record["expected"] = failure->expected;
        record["got"] = failure->got();
        record["stderr"] = failure->errors();
        record["mistakes"] = suspectsJson(suspicion.suspects);
        record["confirmed"] = !suspicion.suspects.empty() && suspicion.fit == SuspectFit::AllBoards;
    }
    return record;
}

void printFailure(const JudgeFailure &failure, const Suspicion &suspicion, JudgeProblem problem,
                  Console &console)
{
    const auto section = [&](const QString &heading, const QString &text) {
        if (!text.isEmpty())
            console.print(u'\n' + heading + u'\n' + text + (text.endsWith(u'\n') ? "" : "\n"));
    };
    section(Tr::tr("Input:"), failure.input);
    section(Tr::tr("Expected:"), failure.expected);
    section(Tr::tr("Got:"), failure.got());
    section(Tr::tr("Standard error:"), failure.errors());
    if (problem == JudgeProblem::BlockGame && failure.kind == FailureKind::WrongAnswer) {
        console.printLine(u'\n' + suspectsHeadline(failure, suspicion));
        printSuspects(suspicion.suspects, console);
        if (isUnexplained(failure, suspicion))
            console.printLine(
                Tr::tr("Compare your program’s boards with those of “gridwright score --trace”."));
    }
}

Result<ExitCode> judge(const Arguments &arguments, Console &console)
{
    const auto problem = arguments.choice("problem", problemChoices());
    if (!problem)
        return problem.error();
    const auto options = optionsFrom(arguments);
    if (!options)
        return options.error();
    const auto judgement = judgeProgram(*problem, *options, {}, [&](const JudgeReport &soFar) {
        console.showProgress(progressText(soFar, options->inputs));
    });
    if (!judgement) {
        if (arguments.json())
            console.printJson({{"passed", false}, {"boards", 0}, {"error", judgement.error().cause}});
        return judgement.error();
    }
    const auto &[report, suspicion] = *judgement;
    if (arguments.json()) {
        console.printJson(judgementJson(*judgement));
    } else {
        console.printLine(reportHeadline(report));
        if (report.failure)
            printFailure(*report.failure, suspicion, *problem, console);
    }
    return report.failure ? ExitCode::NegativeFinding : ExitCode::Success;
}

} // namespace

Command judgeCommand()
{
    const JudgeOptions usual;
    const QString inputs = QString::number(usual.inputs);
    const QString seed = QString::number(usual.seed);
    const QString timeout = QString::number(usual.timeout.count());
    return {.name = "judge",
            .syntax =
                "[--problem blocks|clues] [--boards N] [--seed S] [--timeout SECONDS] -- PROGRAM [ARG...]",
            .summary = Tr::tr("Test your own solution, and print the smallest input that it gets wrong."),
            .details =
                Tr::tr("The program reads standard input and writes standard output. It is started directly, "
                       "not through a shell."),
            .example = "gridwright judge -- python3 solution.py",
            .options = {{"problem", Tr::tr("What the program solves: blocks (the default) or clues."),
                         problemChoices().valueName(), "blocks"},
                        {"boards", Tr::tr("How many inputs to try (default: %1).").arg(inputs), "N", inputs},
                        {"seed", Tr::tr("Decides the random inputs (default: %1).").arg(seed), "S", seed},
                        {"timeout", Tr::tr("The time limit of each run (default: %1).").arg(timeout),
                         "SECONDS", timeout},
                        jsonOption()},
            .run = judge};
}

} // namespace gridwright::cli
