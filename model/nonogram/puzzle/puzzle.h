#pragma once

#include "model/nonogram/puzzle/clues.h"
#include "model/nonogram/puzzle/palette.h"

#include <optional>

namespace gridwright {

/// A named value from a file that Gridwright has no use for, kept so that saving loses nothing.
struct Property
{
    QString name;
    QString value;

    bool operator==(const Property &) const = default;
};

/// All of it is plain text.
struct Metadata
{
    QString title;
    QString author;
    QString copyright;
    QString license;
    QString description; ///< Often names the picture, so solvers do not see it.
    QList<Property> other;
    QString difficulty; ///< Printed in place of the computed one.
    QString section;    ///< Of a book.

    bool operator==(const Metadata &) const = default;
};

struct Puzzle
{
    Clues clues;
    Palette palette;
    Metadata metadata;
    /// Many files hold clues alone. A picture here always has exactly these clues.
    std::optional<Picture> picture;
    /// A picture that the file held although it disagrees with the clues.
    std::optional<Picture> disputedPicture;
    /// The cells that repair must leave alone, in reading order.
    std::vector<Cell> lockedCells;

    static Puzzle fromPicture(Picture picture, Palette palette = {}, Metadata metadata = {});

    QSize size() const { return clues.size(); }

    bool operator==(const Puzzle &) const = default;
};

/// With its rows and columns swapped.
Puzzle transposed(Puzzle puzzle);

} // namespace gridwright
