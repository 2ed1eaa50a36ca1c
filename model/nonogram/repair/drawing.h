#pragma once

#include "model/nonogram/puzzle/picture.h"

#include <QStringList>
#include <QVarLengthArray>

/// What makes a picture a drawing, and a repair should therefore leave as it is.

namespace gridwright {

/// The mirrors and the half turn that map a picture's inked area onto itself.
class Symmetry
{
public:
    /// A cell and its images, each once, in reading order. Some may lie outside the picture.
    using Orbit = QVarLengthArray<Cell, 4>;

    Symmetry() = default;
    static Symmetry of(const Picture &picture);

    bool exists() const { return !m_maps.empty(); }
    bool holdsFor(const Picture &picture) const;
    Orbit orbitOf(Cell cell) const;

private:
    Cell imageOf(Cell cell, Qt::Orientations flips) const;

    QRect m_area;
    std::vector<Qt::Orientations> m_maps;
};

/// Whether giving a cell this ink neither makes, joins, cuts nor removes a piece of the drawing or a hole in
/// it. Cells that touch at corners are one piece.
bool preservesTopology(const Picture &picture, Cell cell, Ink ink);

enum class Damage { NewPiece, OpenedOutline, ClosedEye, LostSymmetry };

std::vector<Damage> damageBetween(const Picture &before, const Picture &after);
/// Stable, for JSON.
QString idOf(Damage damage);
/// A translated sentence; empty without damage.
QString damageText(const std::vector<Damage> &damage);

} // namespace gridwright
