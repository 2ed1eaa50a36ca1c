#pragma once

#include "model/nonogram/formats/puzzle_file.h"

namespace gridwright::formats {

/// A puzzle as a reader found it: clues, a picture, or both, not yet compared.
struct Draft
{
    std::optional<Clues> clues;
    std::optional<Picture> picture;
    int line = 0; ///< Where the picture starts, or else the puzzle.
    Palette palette;
    Metadata metadata;
    std::vector<Cell> lockedCells;
    Warnings warnings;
    QStringList unread; ///< See Origin.

    /// Call this after setting the clues: beside them, a picture that cannot be read is only a warning.
    Result<> setPicture(Result<Picture> read, int firstLine);

    /// Lists something as unread, and tells whether it is new to the list.
    bool ignore(const QString &item);
    /// Records that the file goes on after the puzzle, at this line.
    void ignoreRest(int firstLine);
    void ignoreComments();
    void ignoreProgress(int firstLine);
};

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
Problem repeatedClues(int line);
Problem triddlerRefusal(int line);
Problem blotRefusal(int line);

/// Turns drafts into the puzzles of a file.
class FileBuilder
{
public:
    explicit FileBuilder(Format format) { m_file.format = format; }

    /// A draft that failed is left out. Fails only when the set has grown past the limits.
    Result<> add(Result<Draft> draft, TextSpan span = {});

    /// Fails if no puzzle could be read, with the problem of the first.
    Result<PuzzleFile> finish() &&;

    /// For what a set says of all its puzzles.
    std::span<Puzzle> puzzles() { return m_file.puzzles; }

private:
    PuzzleFile m_file;
    int m_count = 0;
    qint64 m_cells = 0;
};

} // namespace gridwright::formats
