#include "app/cli/blocks/board_io.h"
#include "app/cli/blocks/judgement_output.h"
#include "app/cli/commands.h"
#include "model/base/tr.h"

namespace gridwright::cli {

namespace {

Choices<JudgeProblem> problemChoices()
{
    return {{{"blocks", JudgeProblem::BlockGame}, {"clues", JudgeProblem::NonogramClues}}};
}

struct Request
{
    std::optional<JudgeProblem> problem;
    JudgeOptions options;
    bool json = false;

    Result<Judgement> judge(const Submission &submission, Console &console) const
    {
        return judgeProgram(submission, problem, options, {}, [&](const JudgeReport &soFar) {
            console.showProgress(progressText(soFar, options.inputs));
        });
    }
};

Result<Request> requestFrom(const Arguments &arguments)
{
    Request request{.json = arguments.json()};
    if (arguments.isSet("problem")) {
        const auto problem = arguments.choice("problem", problemChoices());
        if (!problem)
            return problem.error();
        request.problem = *problem;
    }
    const auto inputs = arguments.integer("boards", 1, JudgeOptions::mostInputs);
    if (!inputs)
        return inputs.error();
    const auto seed = seedValue(arguments);
    if (!seed)
        return seed.error();
    const auto jobs = arguments.jobs();
    if (!jobs)
        return jobs.error();
    request.options = {static_cast<int>(*inputs), *seed, {}, *jobs};
    if (arguments.isSet("timeout")) {
        const auto timeout = arguments.seconds("timeout");
        if (!timeout)
            return timeout.error();
        request.options.timeout = *timeout;
    }
    return request;
}

QJsonObject recordOf(const Result<Judgement> &judgement)
{
    return judgement ? judgementJson(*judgement)
                     : QJsonObject{{"passed", false}, {"boards", 0}, {"error", judgement.error().cause}};
}

ExitCode exitCodeOf(const Result<Judgement> &judgement)
{
    if (!judgement)
        return ExitCode::BadInput;
    return judgement->report.failure ? ExitCode::NegativeFinding : ExitCode::Success;
}

ExitCode judgeFiles(const QStringList &files, const Request &request, Console &console)
{
    ExitCode exitCode = ExitCode::Success;
    for (const QString &file : files) {
        const Result<QByteArray> bytes = console.read(file, SourceCode::mostBytes);
        const Result<SourceCode> code = bytes ? parseSourceCode(*bytes, file) : bytes.error();
        const Result<Judgement> judgement = code ? request.judge(*code, console) : code.error();
        exitCode = worse(exitCode, exitCodeOf(judgement));
        if (!judgement)
            console.reportError(file, judgement.error(), false);
        if (request.json) {
            QJsonObject record = recordOf(judgement);
            record["file"] = file;
            console.printJson(record);
        } else if (files.size() > 1) {
            console.printLine(
                file + ": "
                + (judgement ? judgementLine(*judgement) : judgement.error().cause.section(u'\n', 0, 0)));
        } else if (judgement) {
            printJudgement(*judgement, console);
        }
    }
    return exitCode;
}

Result<ExitCode> judge(const Arguments &arguments, Console &console)
{
    const Result<Request> request = requestFrom(arguments);
    if (!request)
        return request.error();
    const QStringList words = arguments.positional();
    if (words.isEmpty())
        return Problem{Tr::tr("expected a source file, or the program to test after “--”")};
    const Program command{words.first(), words.mid(1)};
    if (!arguments.hasSeparator() && (languageOfName(words.first()) || !locateProgram(command)))
        return judgeFiles(words, *request, console);

    const Result<Judgement> judgement = request->judge(command, console);
    if (request->json)
        console.printJson(recordOf(judgement));
    if (!judgement)
        return judgement.error();
    if (!request->json)
        printJudgement(*judgement, console);
    return exitCodeOf(judgement);
}

} // namespace

Command judgeCommand()
{
    const JudgeOptions usual;
    const QString inputs = QString::number(usual.inputs);
    const QString seed = QString::number(usual.seed);
    return {
        .name = "judge",
        .syntax = "[OPTION...] FILE... | -- PROGRAM [ARG...]",
        .summary = Tr::tr("Test your own solution, and print the smallest input that it gets wrong and the "
                          "lines at fault."),
        .details = Tr::tr("A FILE is source code in C, C++, Java, Python or JavaScript. A PROGRAM is "
                          "started directly, not through a shell."),
        .example = "gridwright judge solution.cpp",
        .options = {{"problem",
                     Tr::tr("The problem that the program solves (default: detected from its answers)."),
                     problemChoices().valueName()},
                    {"boards", Tr::tr("How many inputs to try (default: %1).").arg(inputs), "N", inputs},
                    {"seed", Tr::tr("The seed for the random inputs (default: %1).").arg(seed), "S", seed},
                    {"timeout", Tr::tr("The CPU time that each run may take (default: the problem’s limit)."),
                     "SECONDS"},
                    jobsOption(),
                    jsonOption()},
        .run = judge};
}

} // namespace gridwright::cli
