#pragma once

#include "model/nonogram/hints/hint.h"
#include "model/nonogram/hints/walkthrough.h"
#include "model/nonogram/puzzle/palette.h"

namespace gridwright {

/// A hint in plain, translated words, in the order in which a player is told. Cells are counted along
/// their line, from 1.
struct HintText
{
    QString where;
    /// One paragraph for a line; an argument that runs through several lines has one for each.
    QStringList why;
    QString what;
};

/// Puts the hints of one puzzle into words.
class Wording
{
public:
    /// `clues` must outlive the wording. `palette` has all their inks.
    Wording(const Clues &clues, Palette palette);

    /// A NoHintReason is stated at once, in `where`.
    HintText of(const Hint &hint) const;
    HintText of(const Step &step) const;

private:
    QString reason(const LineDeduction &deduction) const;
    QString placesOf(const LineDeduction &deduction) const;
    QString trialOf(const LineDeduction &deduction) const;
    QString reachOf(const LineDeduction &deduction) const;
    QStringList notesOf(const Step &step) const;
    QStringList reason(const Lookahead &lookahead) const;
    QString reason(const Link &link) const;
    QString assumption(Cell cell, Ink ink) const;
    QString orders(Line line, const Findings &findings) const;
    QString shortRunName(Line line, int run) const;
    QString runName(Line line, int run) const;

    const Clues &m_clues;
    Palette m_palette;
    bool m_inColor;
};

/// How a walkthrough ends.
QString endingText(const Walkthrough &walkthrough);
/// "5" or "5–7".
QString spanText(Span span);
/// "Row 3" or "Column 3".
QString lineName(Line line);
/// A short name, such as "Overlap".
QString reasoningName(Reasoning reasoning);

} // namespace gridwright
