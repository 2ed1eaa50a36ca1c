#include "model/judge/judge.h"

#include "model/base/tr.h"
#include "model/judge/answer.h"

namespace gridwright {

std::optional<FailureKind> failureOf(const ProgramRun &run, const QString &expected)
{
    if (run.ending == ProgramRun::Ending::TimedOut)
        return FailureKind::Timeout;
    if (run.ending == ProgramRun::Ending::TooMuchOutput)
        return FailureKind::OutputLimit;
    if (run.ending == ProgramRun::Ending::TooMuchMemory)
        return FailureKind::MemoryLimit;
    if (run.ending == ProgramRun::Ending::FileTooLarge)
        return FailureKind::FileLimit;
    if (!run.succeeded())
        return FailureKind::Crash;
    if (!endsInAnswer(run.output, expected.toLatin1()))
        return FailureKind::WrongAnswer;
    return std::nullopt;
}

QString progressText(const JudgeReport &soFar, int inputs)
{
    if (soFar.failure)
        return Tr::tr("Input %1 failed. Looking for a smaller one…").arg(soFar.inputs);
    return Tr::tr("Trying input %1 of %2…").arg(soFar.inputs + 1).arg(inputs);
}

} // namespace gridwright
