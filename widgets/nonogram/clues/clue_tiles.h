#pragma once

#include "model/nonogram/puzzle/clues.h"
#include "model/nonogram/puzzle/palette.h"

#include <QFont>
#include <QHash>
#include <QPixmap>

namespace gridwright {

/// The pictures of a clue bar's numbers. Kept, because a bar can show thousands and text is slow.
class ClueTiles
{
public:
    /// Thinner lines have no room for a readable number.
    static constexpr double minThickness = 9;

    struct Style
    {
        Axis axis = Axis::Row;
        double thickness = minThickness; ///< Across the line.
        Palette inks;
        QFont font;
        QColor text;
        double pixelRatio = 1;
        bool lettered = false; ///< Each number is followed by the letter of its ink.
        bool compact = false;  ///< Smaller and closer, for a clue that would not fit otherwise.

        bool operator==(const Style &) const = default;
    };

    /// The length along the line of a tile with one or two digits.
    static int slotFor(double thickness, bool lettered);

    void setStyle(const Style &style);
    /// The length of the run's tile along the line.
    int extent(Run run) const;
    int extent(const Clue &clue) const;
    /// A run of length 0 stands for an empty line.
    QPixmap tile(Run run, bool finished);

private:
    /// The thickness that the size of the text goes by.
    double textThickness() const;
    QPixmap render(Run run, bool finished) const;

    Style m_style;
    QHash<int, QPixmap> m_tiles;
};

} // namespace gridwright
