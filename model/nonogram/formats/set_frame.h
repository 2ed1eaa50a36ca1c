#pragma once

#include "model/nonogram/formats/puzzle_file.h"

#include <QByteArrayList>

namespace gridwright::formats {

/// The file of a set in UTF-8, cut at the puzzles that were read. Those left out are part of what is around.
struct SetFrame
{
    QByteArray head;
    QByteArrayList puzzles; ///< One for each of PuzzleFile::puzzles, without a last line end.
    QByteArrayList gaps;    ///< Between each two of those.
    QByteArray tail;

    /// A frame without puzzles. With `set`, a webpbn file says that about itself, and is a collection.
    static SetFrame blank(const FormatInfo &info, const SetInfo *set);
    static SetFrame of(const PuzzleFile &file, const SetInfo *set);
};

} // namespace gridwright::formats
