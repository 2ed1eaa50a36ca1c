#pragma once

#include "model/nonogram/puzzle/clues.h"

#include <optional>

/// The numbers of clues as people and programs write them.
namespace gridwright::formats::lists {

/// What separates clues within a line, besides `;`, `/` and brackets.
enum class ClueSeparator { None, Comma, Blank };

/// The clues of one line as they stand, so with zeros; or nothing if it holds anything else. The ink of a run
/// is the place in the alphabet of a letter after its number.
std::optional<std::vector<Clue>> numbersOf(QStringView line, ClueSeparator splitter = ClueSeparator::None);
/// Whether nothing but single full stops stands between the line's numbers, as in “2.5”.
bool isSeparatedByPoints(QStringView line);
/// Without the zeros that pad a line, or stand for an empty one.
Clue withoutZeros(Clue numbers);

/// Removes a number and any ink's letter from the start of `text`. Nothing if it is past the limit.
std::optional<Run> takeRun(QStringView &text);
/// Whether a comment starts here, or a semicolon that words follow and not another clue.
bool startsRemark(QStringView text);

} // namespace gridwright::formats::lists
