#pragma once

#include "model/nonogram/formats/puzzle_file.h"

namespace gridwright {

/// Reads the content of a file, or pasted text as UTF-8. Safe on any thread.
///
/// The content decides the format unless one is `forced`. The extension of `path` settles doubts, and
/// its folder is where a Picmi set finds its images; it may be empty. The clues are as the file gives
/// them, so they may contradict each other. Block boards are refused, and so are images other than
/// PBM and XPM.
Result<PuzzleFile> readPuzzles(const QByteArray &bytes, const QString &path = {},
                               std::optional<Format> forced = {});

/// The different things that one file may mean; at least one.
using Readings = std::vector<PuzzleFile>;

/// For callers that can ask the user: readPuzzles() fails where this gives several.
Result<Readings> readingsOf(const QByteArray &bytes, const QString &path = {},
                            std::optional<Format> forced = {});

Result<PuzzleFile> readPuzzleFile(const QString &path, std::optional<Format> forced = {});

} // namespace gridwright
