#pragma once

#include "model/base/result.h"
#include "model/nonogram/puzzle/puzzle.h"

#include <QColor>
#include <QMap>

#include <array>

namespace gridwright {

/// The text of a file that could not be read with certainty.
struct DoubtfulSource
{
    QString text;
    Problem doubt;            ///< A lower-case clause, and the line to blame or 0.
    QList<int> leftOverLines; ///< From 1, ascending.

    bool operator==(const DoubtfulSource &) const = default;
};

/// Clues as far as they have been typed, which may make no puzzle yet.
struct ClueDraft
{
    std::array<QString, 2> lists; ///< By Axis, with a clue on each line.
    QString title;
    QMap<QChar, QColor> colors;           ///< Those that the user chose, by the letter typed for the ink.
    std::optional<DoubtfulSource> source; ///< If the lists are only a guess at what a file means.
    Givens givens; ///< An ink is its letter's place in the alphabet. They may lie beyond the last line.

    bool operator==(const ClueDraft &) const = default;
};

/// Its clues, given cells, title and colours.
ClueDraft draftOf(const Puzzle &puzzle);

/// For a list in which `/` and `;` end a clue too.
QString oneClueALine(const QString &list);

/// Our own format for these; see docs/stored-files.md.
QByteArray writeClueDraft(const ClueDraft &draft);
bool isClueDraft(const QByteArray &bytes);
Result<ClueDraft> readClueDraft(const QByteArray &bytes);

} // namespace gridwright
