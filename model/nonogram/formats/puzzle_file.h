#pragma once

#include "model/nonogram/formats/format.h"
#include "model/nonogram/formats/reading_report.h"
#include "model/nonogram/puzzle/puzzle.h"

#include <QJsonObject>

namespace gridwright {

/// Where a puzzle stood in its file.
struct Origin
{
    int number = 1;      ///< From 1, counting the puzzles that were left out too.
    qsizetype begin = 0; ///< With `end`, its part of the decoded text. Not set for XML.
    qsizetype end = 0;
    QStringList unread; ///< What the file held for it and the Puzzle does not, worded as losses() does.
    bool inNonnysDialect = false; ///< Of `.non`, which a save keeps.
};

/// A puzzle of a set that could not be read, although others could.
struct SkippedPuzzle
{
    int number = 1;
    Problem problem;

    /// The problem, with the number of the puzzle.
    Problem warning() const;
};

/// What a set says about itself.
struct SetInfo
{
    QString title;
    QString author;
    QString copyright;
    QJsonObject print;     ///< The print settings, which the formats store without reading them.
    QByteArray coverImage; ///< Apart from them, since changing a setting would copy it.

    bool operator==(const SetInfo &) const = default;
};

struct PuzzleFile
{
    Format format = nativeFormat;
    std::vector<Puzzle> puzzles; ///< At least one, unless `savedAsCollection`.
    std::vector<Origin> origins; ///< One for each puzzle.
    std::vector<SkippedPuzzle> leftOut;
    Warnings warnings; ///< These end with one for each puzzle left out.
    SetInfo set;
    QByteArray bytes; ///< The file as it was read.

    /// What the set holds besides its puzzles and `set`, worded as losses() does: what writeSet() always
    /// drops, and what it keeps in the file's own format.
    QStringList unread;
    QStringList extras;

    /// How clues were read that do not say which are the rows, as a clause. Empty if there is no doubt.
    QString assumedLayout;
    ReadingReport report;

    bool savedAsCollection = false; ///< Whether it has the instruction that writeSet() adds.
    bool hasUndecodableBytes = false;

    bool isCollection() const { return savedAsCollection || puzzles.size() + leftOut.size() > 1; }
};

} // namespace gridwright
