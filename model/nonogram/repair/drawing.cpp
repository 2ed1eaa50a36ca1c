#include "model/nonogram/repair/drawing.h"

#include "model/base/tr.h"
#include "model/grid/transforms.h"

#include <set>

// Whether a change alters the pieces or the holes of a whole picture can be told from the eight cells around
// it: it does not if they hold exactly one stretch of ink, and some paper that shares a side with the cell.
// Digital topology calls such a cell simple. Any series of changes that are each simple when they are made
// keeps every stroke whole and every outline closed, so a search never has to look at the whole picture.

namespace gridwright {

namespace {

/// Clockwise, with those that share a side at even places.
constexpr std::array<QPoint, 8> ring{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Yokoi's connectivity number is 1. Outside the picture is paper.
template <typename Belongs>
bool isSimple(const Picture &picture, Cell cell, Belongs belongs)
{
    std::array<bool, ring.size()> isOut{};
    for (std::size_t place = 0; place < ring.size(); ++place) {
        const Cell other = Cell::at(cell.point() + ring[place]);
        isOut[place] = !picture.contains(other) || !belongs(picture[other]);
    }
    int stretches = 0;
    for (std::size_t side = 0; side < ring.size(); side += 2)
        stretches += isOut[side] && !(isOut[side + 1] && isOut[(side + 2) % ring.size()]) ? 1 : 0;
    return stretches == 1;
}

struct Regions
{
    Grid<int> numbers; ///< From 1; 0 for the other cells.
    int count = 0;
};

/// The pieces of ink, or else the regions of paper, in a picture with a frame of paper added.
Regions regionsOf(const Picture &picture, bool ofInk)
{
    const Picture framed = reframed(picture, picture.area().adjusted(-1, -1, 1, 1));
    Regions regions{Grid<int>(framed.size())};
    std::vector<Cell> waiting;
    const auto reach = [&](Cell cell, int number) {
        const bool isNew =
            framed.contains(cell) && (framed[cell] != backgroundInk) == ofInk && regions.numbers[cell] == 0;
        if (isNew) {
            regions.numbers[cell] = number;
            waiting.push_back(cell);
        }
        return isNew;
    };
    forEachCell(framed.area(), [&](Cell start) {
        regions.count += reach(start, regions.count + 1) ? 1 : 0;
        while (!waiting.empty()) {
            const QPoint point = waiting.back().point();
            waiting.pop_back();
            for (std::size_t place = 0; place < ring.size(); place += ofInk ? 1 : 2)
                reach(Cell::at(point + ring[place]), regions.count);
        }
    });
    return regions;
}

/// Pairs of an old and a new region that share a cell.
std::set<std::pair<int, int>> overlapsOf(const Regions &before, const Regions &after)
{
    std::set<std::pair<int, int>> overlaps;
    forEachCell(before.numbers.area(), [&](Cell cell) {
        if (before.numbers[cell] != 0 && after.numbers[cell] != 0)
            overlaps.emplace(before.numbers[cell], after.numbers[cell]);
    });
    return overlaps;
}

} // namespace

Symmetry Symmetry::of(const Picture &picture)
{
    Symmetry found;
    found.m_area = usedArea(picture);
    for (const Qt::Orientations flips :
         {Qt::Orientations(Qt::Horizontal), Qt::Orientations(Qt::Vertical), Qt::Horizontal | Qt::Vertical}) {
        Symmetry one = found;
        one.m_maps = {flips};
        if (!found.m_area.isEmpty() && one.holdsFor(picture))
            found.m_maps.push_back(flips);
    }
    return found;
}

bool Symmetry::holdsFor(const Picture &picture) const
{
    bool holds = true;
    for (const Qt::Orientations flips : m_maps) {
        forEachCell(picture.area(), [&](Cell cell) {
            const Cell image = imageOf(cell, flips);
            holds = holds && picture[cell] == inkOrPaper(picture, image);
        });
    }
    return holds;
}

Symmetry::Orbit Symmetry::orbitOf(Cell cell) const
{
    Orbit orbit{cell};
    for (const Qt::Orientations flips : m_maps) {
        if (const Cell image = imageOf(cell, flips); !orbit.contains(image))
            orbit.insert(std::upper_bound(orbit.cbegin(), orbit.cend(), image), image);
    }
    return orbit;
}

Cell Symmetry::imageOf(Cell cell, Qt::Orientations flips) const
{
    return {flips.testFlag(Qt::Vertical) ? m_area.top() + m_area.bottom() - cell.row : cell.row,
            flips.testFlag(Qt::Horizontal) ? m_area.left() + m_area.right() - cell.column : cell.column};
}

bool preservesTopology(const Picture &picture, Cell cell, Ink ink)
{
    const Ink old = picture[cell];
    const auto keepsThoseOf = [&](Ink one) {
        return isSimple(picture, cell,
                        [one](Ink each) { return one == backgroundInk ? each != one : each == one; });
    };
    return old == ink || (keepsThoseOf(old) && keepsThoseOf(ink));
}

std::vector<Damage> damageBetween(const Picture &before, const Picture &after)
{
    const Regions oldPaper = regionsOf(before, false);
    std::set<int> remaining;
    std::set<int> reached;
    bool isOpened = false;
    for (const auto &[oldRegion, newRegion] : overlapsOf(oldPaper, regionsOf(after, false))) {
        remaining.insert(oldRegion);
        isOpened = !reached.insert(newRegion).second || isOpened;
    }
    std::vector<Damage> damage;
    if (regionsOf(after, true).count > regionsOf(before, true).count)
        damage.push_back(Damage::NewPiece);
    if (isOpened)
        damage.push_back(Damage::OpenedOutline);
    if (std::ssize(remaining) < oldPaper.count)
        damage.push_back(Damage::ClosedEye);
    if (!Symmetry::of(before).holdsFor(after))
        damage.push_back(Damage::LostSymmetry);
    return damage;
}

QString idOf(Damage damage)
{
    return std::array{"pieces", "outline", "eye", "symmetry"}[static_cast<int>(damage)];
}

QString damageText(const std::vector<Damage> &damage)
{
    const std::array texts{Tr::tr("makes a new piece"), Tr::tr("opens an outline"), Tr::tr("closes a hole"),
                           Tr::tr("breaks the symmetry")};
    QStringList parts;
    for (const Damage each : damage)
        parts << texts[static_cast<int>(each)];
    return parts.isEmpty()
               ? QString()
               : Tr::tr("This repair %1. No repair was found that avoids this.").arg(parts.join(", "));
}

} // namespace gridwright
