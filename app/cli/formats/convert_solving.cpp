#include "app/cli/formats/convert_solving.h"

#include "model/base/tr.h"

namespace gridwright::cli {

ExitCode solveForPicture(InputPuzzle &input, Seconds timeout, Console &console)
{
    console.showProgress(Tr::tr("Checking %1…").arg(input.label()));
    Verdict verdict = checkPuzzle(input.puzzle, Stop().within(timeout));
    if (verdict.solutions.empty()) {
        const QString why =
            verdictText(verdict) + (verdict.explanation.isEmpty() ? "" : ": " + verdict.explanation);
        console.reportError(input.label(),
                            {Tr::tr("the output needs a picture, and solving gave none (%1)").arg(why)});
        return verdict.kind == Verdict::Kind::None ? ExitCode::NegativeFinding : ExitCode::Undecided;
    }
    if (verdict.kind == Verdict::Kind::Ambiguous)
        console.warn(input.label(),
                     {{Tr::tr("the clues are ambiguous; the picture is one of several solutions")}});
    else if (verdict.kind != Verdict::Kind::Unique)
        console.warn(input.label(), {{Tr::tr("the picture solves the clues, but it is not proven unique")}});
    input.puzzle.picture = std::move(verdict.solutions.front());
    return ExitCode::Success;
}

} // namespace gridwright::cli
