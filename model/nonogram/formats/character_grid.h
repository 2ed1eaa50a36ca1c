#pragma once

#include "model/nonogram/formats/codec.h"

#include <map>

/// Pictures with a character for each cell, under an optional title and an optional header that gives
/// the numbers of rows and columns.
namespace gridwright::formats {

struct Alphabet
{
    QStringView filled; ///< The usual character first.
    QStringView empty;
};

FormatMatch characterGridLikeness(const InputFile &input, const Alphabet &alphabet);
Result<RawPuzzle> readCharacterGrid(const InputFile &input, const Alphabet &alphabet);

/// Tells whether rows are a picture, but for a mistake or two.
class CellTally
{
public:
    /// `others` stand where cells should.
    void addRow(qsizetype cells, qsizetype others);
    bool isPicture() const;

private:
    std::map<qsizetype, qsizetype> m_rowsByWidth;
    qsizetype m_rows = 0;
    qsizetype m_cells = 0;
    qsizetype m_others = 0;
};

/// Collects a picture whose height is not known in advance. The first row sets the width.
class PictureRows
{
public:
    explicit PictureRows(int width = 0) : m_width(width) {}

    /// Refuses a row of another width, and a picture past the limits.
    Result<> add(std::span<const Ink> row, int line);
    /// The same for a row of characters. Blanks are passed over.
    Result<> add(const TextLine &row, const Alphabet &alphabet);

    int height() const { return m_height; }
    Picture picture() const;

private:
    int m_width;
    int m_height = 0;
    std::vector<Ink> m_cells;
};

Problem wrongWidth(int cells, int expected, int line);
Problem endsEarly(int rows, int expected, int line);
Problem tooManyRows(int expected, int line);
/// `expected` lists the characters that are known.
Problem unknownCell(QStringView found, qsizetype column, const QString &expected, int line);

} // namespace gridwright::formats
