#pragma once

#include "model/judge/report.h"

#include <QThread>

namespace gridwright {

struct JudgeOptions
{
    static constexpr int mostInputs = 1'000'000;

    int inputs = 200;
    std::uint64_t seed = 1;
    std::optional<Seconds> timeout; ///< The CPU time of each run, if not the problem's own limit.
    int jobs = QThread::idealThreadCount();
    /// A crash or a hang should be reported soon; a wrong answer is of little use until its input is small.
    Seconds crashShrinkTime{2};
    Seconds answerShrinkTime{30};
};

/// Gets the report so far: before each input, and for each smaller one that fails. May be empty.
using JudgeProgress = std::function<void(const JudgeReport &)>;

} // namespace gridwright
