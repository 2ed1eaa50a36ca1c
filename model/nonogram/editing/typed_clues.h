#pragma once

#include "model/nonogram/formats/clue_draft.h"

namespace gridwright {

struct TypedLine
{
    QString text;
    std::optional<Clue> clue = Clue(); ///< Nothing if the text is not a clue.
    int total = 0;
    int cellsNeeded = 0;
    std::uint32_t inks = 0; ///< A bit for each.
};

/// The lines of a draft, read as clues. An ink is its letter's place in the alphabet.
class TypedClues
{
public:
    explicit TypedClues(const ClueDraft &draft = {}) { update(draft); }

    /// Reads only the lines that changed, so that a key costs little on a large sheet.
    void update(const ClueDraft &draft);

    const std::vector<TypedLine> &along(Axis axis) const { return m_lines[static_cast<int>(axis)]; }
    int count(Axis axis) const { return static_cast<int>(along(axis).size()); }
    QSize size() const { return {count(Axis::Column), count(Axis::Row)}; }
    /// Empty beyond the last line.
    QString text(Line line) const;
    int total(Axis axis) const;
    /// Those of the inks in use, in the order of the alphabet; at least one.
    QString letters() const;
    /// Whether there are rows and columns, and each is a clue.
    bool isReadable() const;

    /// Only if isReadable().
    Clues clues() const;
    /// With an ink for every letter up to the last in use.
    Palette palette() const;
    /// With only the inks in use. Only if isReadable().
    Puzzle puzzle() const;

private:
    ClueDraft m_draft;
    std::array<std::vector<TypedLine>, 2> m_lines;
};

/// Numbers between spaces, commas or full stops, each perhaps with its ink's letter. A blank, `0` and `-` are
/// the empty clue.
std::optional<Clue> typedClue(QStringView text);

/// Whatever is beyond the most lines that a puzzle can have stays together as one more.
QStringList typedLines(const QString &list);

/// Writes `texts` over the lines from `first` on, adding lines if need be.
ClueDraft withLines(ClueDraft draft, Line first, const QStringList &texts);
/// These three move the given cells too.
ClueDraft withBlankLine(ClueDraft draft, Line line);
ClueDraft withoutLine(ClueDraft draft, Line line);
ClueDraft transposed(ClueDraft draft);
/// With no `ink`, the cell is no longer given.
ClueDraft withGiven(ClueDraft draft, Cell cell, std::optional<Ink> ink);

} // namespace gridwright
