#include "widgets/nonogram/clues/verdict_icon.h"

namespace gridwright {

QIcon verdictIcon(const Verdict &verdict)
{
    return verdict.kind == Verdict::Kind::Undecided ? icon("question")
                                                    : toneIcon(verdictTone(verdict.kind, verdict.logic));
}

} // namespace gridwright
