#pragma once

#include "model/blocks/diagnosis/diagnosis.h"
#include "model/judge/report.h"

namespace gridwright {

/// Which of a program's answers its suspects fit.
enum class SuspectFit {
    NotSought,
    AllBoards,
    AllAnswers, ///< But it gave none on some larger board.
    SmallBoards,
};

/// The known mistakes that fit a program's answers, as they show on the board that it failed on.
struct Suspicion
{
    std::vector<Suspect> suspects;
    SuspectFit fit = SuspectFit::NotSought;
};

/// Whether a search for known mistakes left a wrong score without a full explanation.
bool isUnexplained(const JudgeFailure &failure, const Suspicion &suspicion);

/// Introduces the suspects of a wrong answer, or says why there are none. May be empty.
QString suspectsHeadline(const JudgeFailure &failure, const Suspicion &suspicion);

} // namespace gridwright
