#pragma once

#include "model/nonogram/solver/ink_set.h"

#include <optional>
#include <variant>

namespace gridwright {

/// Positions along a line, from 0, with both ends included.
struct Span
{
    int first = 0;
    int last = -1;

    constexpr int length() const { return last - first + 1; }
    constexpr bool contains(Span other) const { return first <= other.first && other.last <= last; }

    bool operator==(const Span &) const = default;
};

/// The inks that a deduction leaves a cell.
struct Finding
{
    Cell cell;
    InkSet inks;

    bool operator==(const Finding &) const = default;
};

using Findings = std::vector<Finding>;

/// The ways of reasoning about one line, easiest first. A block is a stretch of cells filled with one
/// ink, and a gap is a stretch between crosses.
enum class Rule {
    EmptyLine,    ///< There are no runs.
    FullLine,     ///< The clue takes up all the room.
    FinishedLine, ///< Every run is in place.
    Overlap,      ///< A run covers some cells wherever it lies.
    Edge,         ///< A block near an end must be part of the outermost run.
    WholeRun,     ///< A block cannot grow.
    SmallGap,     ///< No run fits a gap.
    Anchored,     ///< A block can only be part of one run.
    OutOfReach,   ///< No run reaches some cells.
    TooLong,      ///< Filling a cell would make a block too long.
    AtLeast,      ///< Whichever run a block is part of, it must grow.
    Squeezed,     ///< An overlap that exists only because of the filled cells.
    Arrangements, ///< Whatever else all arrangements of the clue agree on.
};

/// The furthest that a run can slide either way.
struct RunPlaces
{
    int run = 0; ///< Its index in the clue.
    Span leftmost;
    Span rightmost;
    std::optional<Span> block; ///< Filled cells that both places cover.
};

/// Cells that one line settles, and why.
struct LineDeduction
{
    Line line;
    Rule rule = Rule::Arrangements;
    Findings findings;
    /// The runs that the reason speaks of.
    std::vector<RunPlaces> runs;
    /// The block or gap that the reason speaks of.
    std::optional<Span> subject;
    /// The length that the reason quotes: of the room, of the shortest run or of the block too long.
    int length = 0;
    bool finishesLine = false; ///< Whether the findings go on to cross out what the rule leaves open.
};

/// What one line gives, as part of a longer argument.
struct Link
{
    Line line;
    Findings findings;
};

/// What follows if a cell has one ink.
struct Case
{
    Ink ink = backgroundInk;
    std::vector<Link> chain;
    /// The line that cannot fit its clue at the end of the chain, if the case is impossible.
    std::optional<Line> broken;
};

/// Either every case is impossible, which rules its ink out, or the cases are all the inks that
/// the cell may have, and every one leads to the findings.
struct Lookahead
{
    Cell cell;
    std::vector<Case> cases;
    Findings findings;
};

/// Rules out inks without settling a cell, which only happens in colour.
using Note = std::variant<Link, Lookahead>;

/// The kinds of reasoning that the difficulty map tells apart, easiest first.
enum class Reasoning { WholeLine, Overlap, Edge, Gap, LineLogic, Lookahead };

/// An argument that settles at least one cell. It rests on the clues and on settled cells alone.
struct Step
{
    /// What has to be seen first, in order. A player cannot mark these, so each step has its own.
    std::vector<Note> notes;
    std::variant<LineDeduction, Lookahead> deduction;
    /// How many lines settled a cell on their own at this point.
    int choices = 0;

    /// In reading order; each is settled.
    const Findings &findings() const;
    Reasoning reasoning() const;
    void applyTo(Position &position) const;
};

const Findings &findingsOf(const Note &note);

} // namespace gridwright
