#pragma once

#include "model/blocks/diagnosis/printout.h"
#include "model/blocks/diagnosis/traced_game.h"

namespace gridwright {

/// What is known about why a program fails in the block game.
struct Findings
{
    /// The combinations that fit all its answers, best first, as they show on the board that it failed on.
    std::vector<Suspect> suspects;
    /// For a crash or a hang that no mistake explains: the best combination that fits the wrong scores on
    /// other boards.
    std::optional<Combination> besides;
    /// Whether those answers include long games.
    bool isConfirmed = false;
    /// For a crash or a hang, sentences on what sets its input apart from those that were answered.
    QStringList peculiarities;
    /// The first wrong board in its debug output.
    std::optional<PrintoutFinding> printout;
    std::optional<TracedGame> game;

    /// Introduces the suspects. Empty if there are none.
    QString headline() const;
    /// The ids of the rules that its boards, or its scores on every board, show it to break.
    QStringList brokenRules() const;
};

} // namespace gridwright
