#include "app/cli/blocks/judgement_output.h"

#include "app/cli/blocks/board_io.h"
#include "model/base/tr.h"
#include "model/blocks/diagnosis/game_rules.h"

namespace gridwright::cli {

namespace {

/// No test shows that a rule holds on every board.
QJsonArray rulesJson(const Findings &findings, const QString &input)
{
    const QStringList broken = findings.brokenRules();
    QJsonArray records;
    for (const GameRule &rule : gameRules()) {
        records += broken.contains(rule.id) ? QJsonObject{{"id", rule.id}, {"holds", false}, {"input", input}}
                                            : QJsonObject{{"id", rule.id}, {"holds", QJsonValue()}};
    }
    return records;
}

QJsonObject faultJson(const Fault &fault, const std::optional<TracedGame> &game)
{
    QJsonObject record{{"text", fault.text}};
    if (fault.lines)
        record["lines"] = QJsonArray{fault.lines->first, fault.lines->last};
    if (game && game->isInPhase) {
        record["step"] = game->frames.back().step + 1;
        record["phase"] = phaseId(game->frames.back().phase);
    }
    return record;
}

QString linesText(LineRange lines)
{
    return lines.length() == 1 ? Tr::tr("line %1").arg(lines.first)
                               : Tr::tr("lines %1 to %2").arg(lines.first).arg(lines.last);
}

void printFailure(const JudgeFailure &failure, const Findings &findings, Console &console)
{
    const auto section = [&](const QString &heading, const QString &text) {
        if (!text.isEmpty())
            console.print(u'\n' + heading + u'\n' + text + (text.endsWith(u'\n') ? "" : "\n"));
    };
    section(Tr::tr("Input:"), failure.input);
    section(Tr::tr("Expected:"), failure.expected);
    section(Tr::tr("Got:"), failure.got());
    section(Tr::tr("Standard error:"), failure.errors());
    section(Tr::tr("What is special about this input:"), findings.peculiarities.join(u'\n'));
    if (findings.printout)
        section(Tr::tr("The boards that it printed:"), findings.printout->text);
    if (findings.headline().isEmpty())
        return;
    console.printLine(u'\n' + findings.headline());
    printSuspects(findings.suspects, console);
}

} // namespace

QJsonObject judgementJson(const Judgement &judgement)
{
    const auto &[problem, report, findings, fault, whyNoFault] = judgement;
    QJsonArray notes;
    for (const JudgeNote &note : report.notes)
        notes += QJsonObject{{"id", note.id()}, {"text", note.text()}};
    QJsonObject record{{"passed", !report.failure},
                       {"boards", report.inputs},
                       {"notes", notes},
                       {"problem", problem == JudgeProblem::BlockGame ? "blocks" : "clues"}};
    const auto &failure = report.failure;
    if (!failure)
        return record;

    const QJsonArray mistakes = mistakesJson(findings.suspects);
    record["reason"] = failureId(failure->kind);
    record["input"] = failure->input;
    record["expected"] = failure->expected;
    record["got"] = failure->got();
    record["stderr"] = failure->errors();
    record["mistakes"] = mistakes;
    record["confirmed"] = !mistakes.isEmpty() && findings.isConfirmed;
    record["diagnoses"] = findings.besides
                              ? QJsonArray{QJsonValue(QJsonArray::fromStringList(findings.besides->ids()))}
                              : diagnosesJson(findings.suspects);
    record["rules"] = problem == JudgeProblem::BlockGame ? rulesJson(findings, failure->input) : QJsonArray();
    if (fault)
        record["fault"] = faultJson(*fault, findings.game);
    record["special"] = QJsonArray::fromStringList(findings.peculiarities);
    if (findings.printout)
        record["printedBoard"] =
            QJsonObject{{"line", findings.printout->lines->first}, {"text", findings.printout->text}};
    return record;
}

void printJudgement(const Judgement &judgement, Console &console)
{
    const auto &[problem, report, findings, fault, whyNoFault] = judgement;
    console.printLine(reportHeadline(report));
    if (problem)
        console.printLine(Tr::tr("Problem: %1").arg(problemName(*problem)));
    for (const JudgeNote &note : report.notes)
        console.printLine(Tr::tr("Note: %1").arg(note.text()));
    if (fault || !whyNoFault.isEmpty())
        console.printLine(u'\n' + (fault ? fault->text : whyNoFault));
    if (fault && fault->lines && fault->lines->length() > 1)
        console.printLine(Tr::tr("Look at %1.").arg(linesText(*fault->lines)));
    if (report.failure && report.failure->kind != FailureKind::Rejected)
        printFailure(*report.failure, findings, console);
}

QString judgementLine(const Judgement &judgement)
{
    const auto &[problem, report, findings, fault, whyNoFault] = judgement;
    QStringList details;
    if (!findings.suspects.empty())
        details << findings.suspects.front().combination.ids().join(" + ");
    if (findings.besides)
        details << findings.besides->ids().join(" + ");
    for (const JudgeNote &note : report.notes)
        details << note.id();
    if (fault && fault->lines)
        details << linesText(*fault->lines);
    const QString outcome = report.failure ? failureId(report.failure->kind) : Tr::tr("passed");
    return details.isEmpty() ? outcome : QStringLiteral("%1 (%2)").arg(outcome, details.join(", "));
}

} // namespace gridwright::cli
