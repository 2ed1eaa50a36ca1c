#include "model/nonogram/editing/assessment.h"

#include "model/base/tr.h"
#include "model/grid/size_text.h"
#include "model/grid/transforms.h"

namespace gridwright {

namespace {

QString shortVerdict(Verdict::Kind kind)
{
    switch (kind) {
    case Verdict::Kind::Unique:
        return Tr::tr("Unique");
    case Verdict::Kind::Ambiguous:
        return Tr::tr("Ambiguous");
    case Verdict::Kind::None:
        return Tr::tr("No solution");
    case Verdict::Kind::Undecided:
        break;
    }
    return Tr::tr("Undecided");
}

} // namespace

Assessment assessmentOf(const Puzzle &puzzle, Seconds time, const Stop &stop)
{
    Verdict verdict = checkPuzzle(puzzle, stop.within(time));
    Assessment assessment{verdict.kind, verdictText(verdict)};
    if (verdict.kind == Verdict::Kind::Unique)
        assessment.grade = gradeOf(puzzle.clues, verdict.logic, stop.within(time));
    if (!puzzle.picture && !verdict.solutions.empty())
        assessment.solution = std::move(verdict.solutions.front());
    return assessment;
}

Tone verdictTone(Verdict::Kind kind)
{
    switch (kind) {
    case Verdict::Kind::Unique:
        return Tone::Success;
    case Verdict::Kind::Ambiguous:
        return Tone::Warning;
    case Verdict::Kind::None:
        return Tone::Error;
    case Verdict::Kind::Undecided:
        break;
    }
    return Tone::Neutral;
}

Summary puzzleSummary(QSize size, const Picture *picture, const Palette &palette,
                      std::optional<Verdict::Kind> kind)
{
    Summary summary{.size = sizeText(size),
                    .verdict = kind ? shortVerdict(*kind) : Tr::tr("Checking…"),
                    .tone = kind ? verdictTone(*kind) : Tone::Neutral,
                    .icon = "question"};
    if (picture)
        summary.thumbnail = pictureImage(scaled(*picture, Summary::thumbnailSize(size)), palette);
    return summary;
}

} // namespace gridwright
