#pragma once

#include "model/base/stop.h"
#include "model/nonogram/formats/puzzle_file.h"

namespace gridwright {

/// The different things that one file may mean; at least one.
using Readings = std::vector<PuzzleFile>;

/// Reads the content of a file, or pasted text as UTF-8, as nonograms. Safe on any thread. For a file that
/// may be something else, use classify(): a block board can pass for a list of clues here.
///
/// The content decides the format unless one is `forced`. The extension of `path` settles doubts, and
/// its folder is where a Picmi set finds its images; it may be empty. The clues are as the file gives
/// them, so they may contradict each other.
Result<Readings> readingsOf(const QByteArray &bytes, const QString &path = {},
                            std::optional<Format> forced = {}, const Stop &stop = {});

/// Whether the clues of the first puzzle add up and fit, which those of a wrong reading rarely do.
bool isPlausible(const PuzzleFile &file);

/// For callers that cannot ask the user and need a puzzle: refuses several readings, and an empty collection.
Result<PuzzleFile> soleReading(Result<Readings> readings);

/// The soleReading() of readingsOf().
Result<PuzzleFile> readPuzzles(const QByteArray &bytes, const QString &path = {},
                               std::optional<Format> forced = {});
Result<PuzzleFile> readPuzzleFile(const QString &path, std::optional<Format> forced = {});

} // namespace gridwright
