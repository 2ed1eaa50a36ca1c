#include "app/cli/solver/verdict_report.h"

namespace gridwright::cli {

void addVerdict(QJsonObject &record, const Verdict &verdict)
{
    record["verdict"] = idOf(verdict.kind);
    if (verdict.kind == Verdict::Kind::Unique)
        record["logic"] = idOf(verdict.logic);
    else if (verdict.kind == Verdict::Kind::Undecided)
        record["reason"] = idOf(verdict.reason);
    else if (verdict.kind == Verdict::Kind::None)
        record["explanation"] = verdict.explanation;
}

QString verdictLines(const QString &label, const Verdict &verdict)
{
    const QString line = label + ": " + verdictText(verdict);
    return verdict.explanation.isEmpty() ? line : line + "\n  " + verdict.explanation;
}

ExitCode exitCodeOf(const Verdict &verdict)
{
    if (verdict.kind == Verdict::Kind::Unique)
        return ExitCode::Success;
    return verdict.kind == Verdict::Kind::Undecided ? ExitCode::Undecided : ExitCode::NegativeFinding;
}

} // namespace gridwright::cli
