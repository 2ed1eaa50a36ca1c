#include "widgets/nonogram/clues/verdict_icon.h"

namespace gridwright {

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

QIcon verdictIcon(Verdict::Kind kind)
{
    return kind == Verdict::Kind::Undecided ? icon("question") : toneIcon(verdictTone(kind));
}

} // namespace gridwright
