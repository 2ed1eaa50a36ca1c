#pragma once

#include "model/base/result.h"
#include "model/blocks/rules/board.h"

namespace gridwright {

/// What a sample says that its board scores.
struct ExpectedScore
{
    qint64 score = 0;
    int line = 0;

    bool operator==(const ExpectedScore &) const = default;
};

/// The lines of a file above and below its board, each with its line end.
struct BoardNotes
{
    QString above;
    QString below;
    bool undecodable = false;              ///< Whether they lack some of the file's bytes.
    std::optional<ExpectedScore> expected; ///< If that is all that `below` says.

    bool operator==(const BoardNotes &) const = default;
};

struct LoadedBoard
{
    Board board;
    Warnings warnings;
    BoardNotes notes;
};

/// Reads the judge's format from decoded text, with -2 for an empty cell. Titles above the header are
/// skipped, and the header may be left out where the rows tell the size.
Result<LoadedBoard> parseBoard(QStringView text);
/// The same from the bytes of a file; see decodeText().
Result<LoadedBoard> readBoard(const QByteArray &bytes);

/// Whether decoded text is meant as a board rather than a nonogram. It looks at the first lines only, and
/// says yes to a board with a slip in it, so that the user gets the board reader's message.
bool looksLikeBoard(QStringView text);

/// The judge's format.
QString boardText(const Board &board);

/// What may stand between the numbers of a row besides blanks: what spreadsheets and list printers put there.
constexpr QStringView rowSeparators = u",;|[]\"";

} // namespace gridwright
