#include "widgets/exchange/verdict_icon.h"

#include "widgets/common/icons.h"

namespace gridwright {

QIcon verdictIcon(Verdict::Kind kind)
{
    switch (kind) {
    case Verdict::Kind::Unique:
        return toneIcon(Tone::Success);
    case Verdict::Kind::Ambiguous:
        return toneIcon(Tone::Warning);
    case Verdict::Kind::None:
        return toneIcon(Tone::Error);
    case Verdict::Kind::Undecided:
        return icon("question");
    }
    Q_UNREACHABLE();
}

} // namespace gridwright
