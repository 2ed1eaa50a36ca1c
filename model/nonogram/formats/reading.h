#pragma once

#include "model/base/stop.h"
#include "model/nonogram/formats/puzzle_file.h"

namespace gridwright {

/// A file, or pasted text as UTF-8, decoded once for all readers.
struct InputFile
{
    /// The extension of `path` is evidence of the format, and its folder is where a Picmi set finds its
    /// images; it may be empty. A `forced` format is the only one tried.
    InputFile(const QByteArray &content, QString name, std::optional<Format> forced = {});

    QByteArray original;
    QByteArray bytes; ///< Without a Markdown code fence around them.
    QString path;
    std::optional<Format> format; ///< If it is forced, or named by the root element of XML.
    QString text;                 ///< See decodeText(). Empty for XML, which is parsed from the bytes.
    bool undecodable = false;     ///< Whether `text` lacks some of the bytes.

    /// As much as recognising a format may look at, so that it stays quick.
    QStringView head() const { return QStringView(text).left(1 << 16); }
    /// Empty if all lines are blank.
    QStringView firstLine() const;
};

/// The readings of one file that rank best; at least one.
using FormatCandidates = std::vector<PuzzleFile>;

/// Safe on any thread. For a file that may be something else, use classify(): a block board can pass for a
/// list of clues here. The clues are as the file gives them, so they may contradict each other, and the
/// report of a candidate may hold a doubt.
Result<FormatCandidates> readCandidates(const InputFile &input, const Stop &stop = {});

/// For callers that cannot ask the user and need a puzzle: refuses several candidates, a doubtful one, and an
/// empty collection.
Result<PuzzleFile> requireCertainPuzzleFile(Result<FormatCandidates> candidates);

/// Fails unless the best reading is certain.
Result<PuzzleFile> readPuzzles(const QByteArray &bytes, const QString &path = {},
                               std::optional<Format> forced = {});
Result<PuzzleFile> readPuzzleFile(const QString &path, std::optional<Format> forced = {});

} // namespace gridwright
