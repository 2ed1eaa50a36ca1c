#include "model/judge/report.h"

#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/judge/answer.h"

#include <QLocale>

#include <algorithm>
#include <csignal>

namespace gridwright {

namespace {

/// In UTF-8.
bool continuesCharacter(char byte)
{
    return (byte & 0xc0) == 0x80;
}

#ifdef Q_OS_WIN
// Status codes: an access violation and a stack overflow; the fast failure with which abort() ends.
constexpr std::array badMemoryCodes{0xc0000005U, 0xc00000fdU};
constexpr unsigned abortCode = 0xc0000409U;
#else
// Qt reports the signal as the exit code.
constexpr std::array<unsigned, 1> badMemoryCodes{SIGSEGV};
constexpr unsigned abortCode = SIGABRT;
#endif

QString crashText(const ProgramRun &run)
{
    if (run.ending == ProgramRun::Ending::Exited)
        return Tr::tr("The program crashed: it ended with exit code %1.").arg(run.code);
    const auto code = static_cast<unsigned>(run.code);
    if (std::ranges::count(badMemoryCodes, code) > 0)
        return Tr::tr(
            "The program crashed with a segmentation fault: look for a bad index or endless recursion.");
    if (code == abortCode)
        return Tr::tr(
            "The program crashed: it aborted, as after a failed assertion or an uncaught exception.");
    return Tr::tr("The program crashed: the system ended it with code %1.").arg(run.code);
}

} // namespace

QString JudgeFailure::got() const
{
    constexpr qsizetype endlessOutputShown = 2000;
    // A judge sees a byte-order mark, so the user has to see it too.
    if (kind != FailureKind::OutputLimit)
        return (run.output.startsWith("\xef\xbb\xbf") ? "<BOM>" : "") + decodeText(run.output);
    qsizetype end = endlessOutputShown;
    while (end > 0 && continuesCharacter(run.output[end]))
        --end;
    return decodeText(run.output.left(end));
}

QString JudgeFailure::errors() const
{
    return decodeText(
        run.errors.mid(std::ranges::find_if_not(run.errors, continuesCharacter) - run.errors.begin()));
}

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

QString failureId(FailureKind kind)
{
    switch (kind) {
    case FailureKind::WrongAnswer:
        return "wrong-answer";
    case FailureKind::Crash:
        return "crash";
    case FailureKind::Timeout:
        return "timeout";
    case FailureKind::OutputLimit:
        return "output-limit";
    case FailureKind::MemoryLimit:
        return "memory-limit";
    case FailureKind::FileLimit:
        return "file-limit";
    case FailureKind::Rejected:
        return "rejected";
    }
    Q_UNREACHABLE();
}

QString progressText(const JudgeReport &soFar, int inputs)
{
    if (soFar.failure)
        return Tr::tr("Input %1 failed. Looking for a smaller one…").arg(soFar.inputs);
    return Tr::tr("Trying input %1 of %2…").arg(soFar.inputs + 1).arg(inputs);
}

QString reportHeadline(const JudgeReport &report)
{
    if (!report.failure)
        return Tr::tr("Passed: the program was right on %n input(s).", nullptr, report.inputs);
    switch (report.failure->kind) {
    case FailureKind::WrongAnswer:
        if (report.failure->run.output.trimmed().isEmpty())
            return Tr::tr("Wrong answer: the program printed nothing.");
        return Tr::tr("Wrong answer. This is the smallest input found on which the program fails.");
    case FailureKind::Crash:
        return crashText(report.failure->run);
    case FailureKind::Timeout:
        return Tr::tr("The program did not finish within the time limit of %1 s.")
            .arg(QLocale().toString(report.timeout.count()));
    case FailureKind::OutputLimit:
        return Tr::tr("The program printed more than %1 MiB and was stopped.").arg(programOutputLimit >> 20);
    case FailureKind::MemoryLimit:
        return Tr::tr("The program used more than the memory limit of %1 MB and was stopped.")
            .arg(programMemoryLimit >> 20);
    case FailureKind::FileLimit:
        return Tr::tr("The program wrote a file of more than %1 MiB and was stopped.")
            .arg(programFileLimit >> 20);
    case FailureKind::Rejected:
        return report.inputs == 0
                   ? Tr::tr("The judge would not accept the program, and its logic could not be tested.")
                   : Tr::tr("The program was right on %n input(s), but the judge would not accept it.",
                            nullptr, report.inputs);
    }
    Q_UNREACHABLE();
}

} // namespace gridwright
