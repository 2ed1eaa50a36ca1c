#pragma once

#include "model/blocks/diagnosis/diagnosis.h"
#include "model/judge/program.h"

namespace gridwright {

enum class FailureKind { WrongAnswer, Crash, Timeout, OutputLimit };

/// Which of a program's answers its suspects fit.
enum class SuspectFit {
    NotSought,
    AllBoards,
    AllAnswers, ///< But it gave none on some larger board.
    SmallBoards,
};

struct JudgeFailure
{
    FailureKind kind = FailureKind::WrongAnswer;
    QString input; ///< In the judge's format, like `expected`.
    QString expected;
    ProgramRun run;
    /// The known mistakes that fit the program's answers, as they show on `input`.
    std::vector<Suspect> suspects;
    SuspectFit fit = SuspectFit::NotSought;

    /// The program's output, cut short if it was endless.
    QString got() const;
    QString errors() const;
    /// Whether a search for known mistakes left a wrong score without a full explanation.
    bool isUnexplained() const;
};

struct JudgeReport
{
    int inputs = 0; ///< How many were tried, up to the first failure and with it.
    Seconds timeout{};
    std::optional<JudgeFailure> failure;
};

/// Part of the command line's contract.
QString failureId(FailureKind kind);

/// The outcome in one sentence.
QString reportHeadline(const JudgeReport &report);
/// Introduces the suspects of a wrong answer to the block game, or says why there are none. May be empty.
QString suspectsHeadline(const JudgeFailure &failure);

} // namespace gridwright
