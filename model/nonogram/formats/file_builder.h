#pragma once

#include "model/nonogram/formats/left_over.h"
#include "model/nonogram/formats/puzzle_file.h"
#include "model/nonogram/formats/reading_checker.h"

namespace gridwright::formats {

/// The order in which clues were read. Unless the text states it, the rows may be the columns.
struct ClueOrder
{
    enum class Size { None, HeightFirst, WidthFirst };

    Size size = Size::None;
    bool hasCounts = false;  ///< Each line starts with its number of runs.
    bool isBottomUp = false; ///< The last row comes first.
    bool isStated = false;
};

/// A puzzle as a reader found it: clues, a picture, or both, not yet compared.
struct RawPuzzle
{
    std::optional<Clues> clues;
    std::optional<Picture> picture;
    int line = 0; ///< Where the picture starts, or else the puzzle.
    Palette palette;
    Metadata metadata;
    Givens givens;
    std::vector<Cell> lockedCells;
    Warnings warnings;
    QStringList unread; ///< See Origin.
    bool inNonnysDialect = false;

    /// For its ReadingReport.
    ClueOrder order{.isStated = true};
    Guesses guesses;
    std::vector<Unused> unused; ///< These refer to the text of the file.
    std::optional<Problem> doubt;

    /// Of the clues, or else of the picture. There must be one of them.
    QSize size() const { return clues ? clues->size() : picture->size(); }
    /// Call this after setting the clues: beside them, a picture that cannot be read is only a warning.
    Result<> setPicture(Result<Picture> read, int firstLine);

    /// Lists something as unread, and tells whether it is new to the list.
    bool ignore(const QString &item);
    /// Records what follows the puzzle, if anything does.
    void ignoreRest(TextLines rest);
    void ignoreComments();
    void ignoreProgress(int firstLine);
};

/// More than this many kinds of unread things are not worth listing.
constexpr qsizetype mostUnreadListed = 20;

/// Items of a list of losses.
QString commentsLoss();
QString repetitionLoss(QStringView keyword);

/// A part of a file's text.
struct TextSpan
{
    qsizetype begin = 0;
    qsizetype end = 0;
};

TextSpan spanOf(QStringView part, QStringView whole);

/// Refuses a size below 1 × 1 or past the limit. Readers ask before they allocate.
Result<> checkSize(QSize size, int line);
Result<> checkSetSize(qint64 puzzles, qint64 cells);
/// For a picture that passes the limit before its size is known.
Problem tooLarge(int line);
Problem tooManyProperties(int line);
Problem missingClues(int line);
/// For a blank line at the edge of a list whose length is not stated. No sum tells it from an empty clue.
Problem blankLineWarning(int line);
Problem repeatedClues(int line);
Problem triddlerRefusal(int line);
Problem triangleRefusal(int line);
Problem blotRefusal(int line);
/// Why a file has no puzzle: the problem of the first that was left out, if any was.
Problem noPuzzleIn(const PuzzleFile &file);

/// Turns drafts into the puzzles of a file.
class FileBuilder
{
public:
    /// A format `isKnown` by its signature or by the user's word, and `isNamed` by the file's extension.
    FileBuilder(Format format, ReadingChecker &checker, bool isKnown, bool isNamed);

    /// A draft that failed is left out. Fails only when stopped, or when the set has grown past the limits.
    Result<> add(Result<RawPuzzle> draft, TextSpan span = {});

    /// Fails with noPuzzleIn() if no puzzle could be read, unless the file was saved as a collection.
    /// The doubtful puzzles of a set are left out.
    Result<PuzzleFile> finish() &&;

    /// The file so far, for what a set says about itself and all its puzzles.
    PuzzleFile &file() { return m_file; }
    ReadingChecker &checker() const { return *m_checker; }

private:
    void addReport(const ReadingReport &report);
    void leaveOutDoubtful();

    PuzzleFile m_file;
    ReadingChecker *m_checker;
    bool m_isKnown;
    bool m_isNamed;
    std::vector<std::optional<Problem>> m_doubts; ///< For each puzzle.
    int m_count = 0;
    qint64 m_cells = 0;
};

} // namespace gridwright::formats
