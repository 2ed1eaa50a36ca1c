#pragma once

#include "model/nonogram/formats/codec.h"
#include "model/nonogram/formats/lists/layouts.h"

/// The reader of clue lists, in whatever layout people keep them: outlineOf() takes a text apart, lists.cpp
/// finds the stretches that may be puzzles, and bestLayout() turns a stretch into clues.
namespace gridwright::formats::lists {

/// Numbers its inks from 1 without gaps, and returns the letter that each had.
QString compactInks(Clues &clues);
/// For the ink with this index among those `letters`, which may be the initials of colours.
QColor colorOfLetter(const QString &letters, int index);

/// Adds a puzzle. `sides` is the size that the text gives elsewhere, with 0 for a side that it does not; it
/// settles which list is the rows. The draft's inks go by letter, and may be invalid where none is stated.
Result<> addLayout(Layout layout, QSize sides, RawPuzzle draft, FileBuilder &file);

/// A matrix of zeros and ones, or with `inColor` of any inks.
std::optional<RawPuzzle> pictureOfMatrix(Items rows, bool inColor);

/// For something that stands in place of a clue.
Problem notAClue(const TextLine &found);

/// Nothing if the text is not JSON.
std::optional<Result<>> readJson(const InputFile &input, FileBuilder &file);

} // namespace gridwright::formats::lists
