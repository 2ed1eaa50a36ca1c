#pragma once

#include "model/blocks/diagnosis/choosing_code.h"
#include "model/blocks/diagnosis/observed_boards.h"
#include "model/blocks/rules/rules.h"

/// What is wrong with one phase of a program's game. Each text is the part of a sentence after “Step 1,
/// falling:”.
namespace gridwright {

struct PhaseFault
{
    QString text;
    QString brokenRule;
    std::vector<ChoosingCode::Job> jobs; ///< For a wrong choice: where to look, if no known mistake tells.
    int line = 0;                        ///< The one that the text names, if any.

    /// `text` has a place for the line's number.
    static PhaseFault ofLine(const QString &text, int line, const QString &brokenRule = {})
    {
        return {text.arg(line), brokenRule, {}, line};
    }
};

/// The program has removed `cells`, which may be none, starting at `line`. `right` is missing if the game is
/// over.
PhaseFault wrongChoice(const Blocks &before, const std::optional<GameStep> &right,
                       const std::vector<Cell> &cells, int line);
PhaseFault wrongFall(const Blocks &before, const ObservedBoard &own);
PhaseFault wrongTurn(const Blocks &before, const ObservedBoard &own);

QString faultSentence(int step, Phase phase, const QString &text);

} // namespace gridwright
