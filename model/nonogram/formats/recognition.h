#pragma once

#include "model/nonogram/formats/codec.h"
#include "model/nonogram/formats/reading.h"

namespace gridwright::formats {

Result<PuzzleFile> readAs(const FormatInfo &info, const Input &input);
Result<Readings> onlyReading(Result<PuzzleFile> file);

/// Reads a text whose format is not known: as one of the formats that have a name and rules, or else as the
/// picture or the clue lists that people make up themselves.
Result<Readings> recognise(const Input &input);

} // namespace gridwright::formats
