#pragma once

#include "model/blocks/diagnosis/diagnosis.h"
#include "model/judge/code_outline.h"
#include "model/judge/recording.h"

namespace gridwright {

/// A program's game beside the right one, up to their first difference.
struct TracedGame
{
    /// Both boards after one phase.
    struct Frame
    {
        int step = 0; ///< From 0.
        Phase phase = Phase::Choose;
        Blocks right;
        Blocks own;
        std::vector<Cell> rightGroup; ///< These two are set for Phase::Choose.
        std::vector<Cell> ownGroup;
        std::optional<LineRange> code;
    };

    std::vector<Frame> frames; ///< The last shows the fault.
    Fault fault;
    bool isInPhase = true; ///< False if every board is right, and only the score is not.
    QString brokenRule;    ///< The id of a GameRule, if the fault is plainly a breach of one.

    /// Whether a game by these rules would leave the right one elsewhere. Points do not show on the boards.
    bool rulesOut(const RuleSet &rules) const;
};

/// Part of the command line's contract.
QString phaseId(Phase phase);

/// `score` is what the program printed. `mistakes` fit all of its scores, and tell which part of the choosing
/// is at fault. Nothing if no variable holds the board, or if its boards and its score do not go together.
std::optional<TracedGame> tracedGame(const Recording &recording, const Blocks &start, qint64 score,
                                     const std::vector<KnownMistake> &mistakes, const CodeOutline &outline);

/// For a program whose board cannot be followed: the code that chooses and scores, if the mistakes lie there.
std::optional<Fault> faultOfMistakes(const Recording &recording, const Blocks &start,
                                     const Combination &mistakes, const CodeOutline &outline);

} // namespace gridwright
