#include "widgets/nonogram/clues/verdict_icon.h"

namespace gridwright {

QIcon verdictIcon(Verdict::Kind kind)
{
    return kind == Verdict::Kind::Undecided ? icon("question") : toneIcon(verdictTone(kind));
}

} // namespace gridwright
