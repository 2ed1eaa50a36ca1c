#pragma once

#include "model/blocks/rules/board_text.h"
#include "model/nonogram/formats/clue_draft.h"
#include "model/nonogram/formats/reading.h"

/// The one place that decides which game a file belongs to. All of it is safe on any thread.
namespace gridwright {

/// An image, to read as a page or to import. A PBM or XPM that is a sound puzzle is read as one instead.
struct ImageFile
{
};

using Content = std::variant<FormatCandidates, LoadedBoard, ImageFile, ClueDraft>;

/// Which game gets a text that suits both, such as a square of zeros and ones.
enum class PreferredGame { Nonogram, Board };

/// Decides what the content of a file, or pasted text as UTF-8, is, and reads it. For `path`, see
/// InputFile. A faulty file gets the problem of the reader that it seems meant for, and a doubtful one
/// becomes a ClueDraft with its source.
Result<Content> classify(const QByteArray &bytes, const QString &path = {},
                         PreferredGame wanted = PreferredGame::Board, const Stop &stop = {});

/// The same decision where only nonograms will do: a board is refused by name, even a faulty one.
Result<FormatCandidates> classifyAsNonograms(const QByteArray &bytes, const QString &path = {});

/// Likewise, but an image is no error, and gives nothing.
Result<std::optional<FormatCandidates>> classifyAsNonogramsOrImage(const QByteArray &bytes,
                                                                   const QString &path);

/// The most bytes to read of this file: the limit of an image, of a webpbn set, or the usual one.
qint64 sizeLimitOf(const QString &path);

} // namespace gridwright
