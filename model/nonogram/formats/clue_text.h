#pragma once

#include "model/base/result.h"
#include "model/base/text_lines.h"
#include "model/nonogram/puzzle/clues.h"

#include <QJsonArray>

#include <functional>

/// The spellings of clues and given cells that formats share.
namespace gridwright::formats {

/// Ignoring letter case, as all formats do with their keywords.
bool isKeyword(QStringView word, QStringView keyword);
bool startsWithDigit(QStringView text);
bool isOneOf(QChar character, QStringView set);

Problem notALength(QStringView word, int line);
/// Refuses a length below 1, and a clue past the limits.
Result<> appendRun(Clue &clue, Run run, int line);

/// Gives the ink for what follows the digits of a length, which may be nothing.
using InkOfSuffix = std::function<Result<Ink>(QStringView suffix, int line)>;

/// 1 for `a` or `A`, and so on.
Result<Ink> parseInkLetter(QStringView letter, int line);
/// A length such as `3`, or `3b` if there is an `inkOf`.
Result<Run> parseRun(QStringView word, int line, const InkOfSuffix &inkOf = {});
/// Lengths separated by blanks or commas. A lone `0` is the empty clue, and so is a blank line.
Result<Clue> parseClue(const TextLine &line, const InkOfSuffix &inkOf = {});

/// The lines from the position of `from` to that of `to`, a copy of it that has moved on.
TextLines linesBetween(const TextLines &from, const TextLines &to);
/// Removes and returns the lines before the first that `ends` them, which gets no outer blanks.
TextLines takeLinesUntil(TextLines &lines, const std::function<bool(QStringView)> &ends);
/// Counts lines that are not blank, but no further than `most`.
int countFilled(TextLines lines, int most);

/// Whether a blank line stands between two that are not.
bool hasInnerBlank(TextLines lines);

/// The lines that hold all row clues, or all column clues.
struct ClueBlock
{
    TextLines lines;
    int count = 0; ///< How many clues the file promises.
};

using ClueParser = std::function<Result<Clue>(const TextLine &)>;

/// Tools disagree on blank lines, so they count as empty clues only where the others fall short. One that
/// ends a block may be spacing under a wrong size, and gets a warning. Without `parse`, the clues have one
/// ink.
Result<Clues> readClueBlocks(const ClueBlock &rows, const ClueBlock &columns, Warnings &warnings,
                             const ClueParser &parse = {});

/// Whether rows and columns fill as many cells, as they do in any puzzle that has a solution.
bool totalsAgree(const Clues &clues);

/// Whether they also fit their lines, which numbers read in the wrong format seldom do. Unlike the solver's
/// test, this one takes the provisional inks of a reader.
bool arePlausible(const Clues &clues);

/// From `[row, column, ink]`. Nothing if that does not fit the puzzle.
std::optional<Given> parseGiven(const QJsonValue &triple, QSize size, int inkCount);
/// Without those that do not fit.
Givens parseGivens(const QJsonArray &triples, QSize size, int inkCount);

/// A line for each clue.
QString clueLines(const std::vector<Clue> &clues, const ClueStyle &style = {});

} // namespace gridwright::formats
