#include "model/nonogram/editing/puzzle_summary.h"

#include "model/base/tr.h"
#include "model/grid/size_text.h"
#include "model/grid/transforms.h"

namespace gridwright {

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

Tone verdictTone(Verdict::Kind kind, Verdict::Logic logic)
{
    switch (kind) {
    case Verdict::Kind::Unique:
        return logic == Verdict::Logic::Line ? Tone::Success : Tone::Info;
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
                      const Assessment *assessment)
{
    Summary summary{.size = sizeText(size),
                    .verdict = assessment ? shortVerdict(assessment->kind) : Tr::tr("Checking…"),
                    .tone = assessment ? verdictTone(assessment->kind, assessment->logic) : Tone::Neutral,
                    .icon = "question"};
    if (picture)
        summary.thumbnail = pictureImage(scaled(*picture, Summary::thumbnailSize(size)), palette);
    return summary;
}

} // namespace gridwright
