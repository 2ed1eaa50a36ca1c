#pragma once

#include "model/base/result.h"
#include "model/nonogram/formats/clue_draft.h"
#include "model/nonogram/puzzle/clues.h"

namespace gridwright {

/// The clues of one axis as people type them: a clue on each line, or separated by `/` or `;`. Numbers are
/// separated by spaces, commas or full stops, and `0`, `-` or a blank line between clues is an empty clue.
/// In colour, a letter follows each number, and a run's ink is its letter's place in the alphabet.
/// A Problem's line is the number of the clue.
Result<std::vector<Clue>> parseClueList(QStringView text);

struct TypedClues
{
    Clues clues;            ///< Its inks count from 1 without gaps.
    QString letters;        ///< The letter that was typed for each ink.
    bool hadCounts = false; ///< Each line began with its number of runs, as the judge prints it.
    std::optional<QString> contradiction; ///< What counting shows to be wrong, in the typed letters.
};

/// Joins two parsed lists, unless one is empty.
Result<TypedClues> combineClueLists(const Clues &typed);

/// For the ink with this index, until the user chooses a colour.
QColor suggestedColor(const TypedClues &typed, int index);

/// Both lists, if the text is a whole puzzle in any layout that a file of clues may have.
std::optional<ClueDraft> draftOfPastedClues(const QString &text);

} // namespace gridwright
