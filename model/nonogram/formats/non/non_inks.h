#pragma once

#include "model/base/text_lines.h"
#include "model/nonogram/formats/ink_table.h"

namespace gridwright::formats::non {

/// The inks of a puzzle in both dialects: nonogram-db's letters after lengths, and Nonny's names before them.
class Inks
{
public:
    /// The ink of a length that names none. Nonny calls it by this name.
    static constexpr QStringView plainInk = u"black";
    static constexpr QStringView paper = u"background";

    Result<> define(QStringView name, const TextLine &digits,
                    InkTable::Unused unused = InkTable::Unused::Keep);
    /// What follows the keyword `color`: `a #ff0000` in nonogram-db's dialect, `red FF0000 #` in Nonny's.
    Result<> readColor(TextLine value);
    /// Unless the letter has a colour already. It is dropped if nothing uses it.
    Result<> suggestColor(QChar letter, const QColor &color);

    /// Whether the word is the name of an ink, with which Nonny may start a clue.
    bool isName(QStringView word) const;

    /// These two give provisional inks.
    Result<Clue> parseClue(const TextLine &line);
    /// Any character but `0` is filled. A letter names an ink if the file has that ink, or no clues.
    Result<Ink> inkOfCell(QChar symbol, bool hasClues, int line);

    /// Sets the draft's palette, and renumbers its clues and picture to match.
    Result<> apply(RawPuzzle &draft);

private:
    Result<Ink> inkOfLetter(QStringView letter, int line);

    InkTable m_table;
    QColor m_background = Palette{}.background;
    QStringList m_nonnysNames; ///< In order, which is how the letters of a goal name them.
};

} // namespace gridwright::formats::non
