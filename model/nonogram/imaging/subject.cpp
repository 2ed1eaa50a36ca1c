#include "model/nonogram/imaging/subject.h"

#include "model/grid/transforms.h"
#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/imaging/fields.h"

namespace gridwright {

namespace {

constexpr int maskSide = 400;
// Distances in CIELAB. An area takes in what is like its first colour, and follows gentle shading further.
constexpr float likeColor = 9;
constexpr float shadedColor = 28;
constexpr float gentleStep = 2.2F;
constexpr double plainShareOfEdge = 0.7;

using Labs = Grid<QVector3D>;

std::vector<Cell> areaAround(const Labs &labs, std::vector<Cell> starts, QVector3D color)
{
    Mask reached(labs.size());
    return flood(reached, std::move(starts), [&](Cell from, Cell to) {
        const float distance = labs[to].distanceToPoint(color);
        return distance < likeColor
               || (distance < shadedColor && labs[to].distanceToPoint(labs[from]) < gentleStep);
    });
}

/// Whether most of its border is a clear step in colour. An area of fur or grass just peters out.
bool endsClearly(const Labs &labs, const std::vector<Cell> &area)
{
    constexpr int reach = 3;
    Mask isIn(labs.size());
    for (const Cell cell : area)
        isIn[cell] = 1;
    int lead = 0;
    for (const Cell cell : area) {
        for (const Cell next : cell.neighbours()) {
            const Cell beyond = Cell::at(cell.point() + reach * (next.point() - cell.point()));
            if (labs.contains(beyond) && !isIn[next])
                lead +=
                    std::max(labs[cell].distanceToPoint(labs[next]), labs[cell].distanceToPoint(labs[beyond]))
                            > likeColor
                        ? 1
                        : -1;
        }
    }
    return lead > 0;
}

/// None unless it takes up most of the edge of `frame`.
std::vector<Cell> plainBackground(const Labs &labs, QRect frame)
{
    std::vector<Cell> edge;
    forEachCell(frame, [&](Cell cell) {
        if (!frame.contains(cell.point(), true))
            edge.push_back(cell);
    });
    std::vector<Cell> commonest;
    QVector3D color;
    for (std::size_t place = 0; place < edge.size(); place += 1 + edge.size() / 64) {
        std::vector<Cell> alike;
        std::ranges::copy_if(edge, std::back_inserter(alike), [&](Cell cell) {
            return labs[cell].distanceToPoint(labs[edge[place]]) < likeColor;
        });
        if (alike.size() > commonest.size()) {
            commonest = std::move(alike);
            color = labs[edge[place]];
        }
    }
    std::vector<Cell> area = areaAround(labs, std::move(commonest), color);
    const auto onEdge = std::ranges::count_if(
        area, [&](Cell cell) { return frame.contains(cell.point()) && !frame.contains(cell.point(), true); });
    return static_cast<double>(onEdge) > plainShareOfEdge * static_cast<double>(edge.size())
                   && endsClearly(labs, area)
               ? area
               : std::vector<Cell>();
}

/// Dust would stretch the bounds.
void dropCrumbs(Mask &inside)
{
    constexpr std::size_t crumbsInAll = 2000;
    const auto total = static_cast<std::size_t>(std::ranges::count(inside.values(), 1));
    Mask seen(inside.size());
    forEachCell(inside.area(), [&](Cell start) {
        if (!inside[start] || seen[start])
            return;
        const std::vector<Cell> piece = flood(seen, {start}, [&](Cell, Cell to) { return inside[to] != 0; });
        for (const Cell cell : piece)
            inside[cell] = piece.size() * crumbsInAll > total;
    });
}

} // namespace

Subject findSubject(const SourceImage &source, QRect crop, const QList<QPoint> &toggled)
{
    const QSize whole = source.pixels.size();
    const QSize size =
        whole.scaled(maskSide, maskSide, Qt::KeepAspectRatio).boundedTo(whole).expandedTo({1, 1});
    const QImage small = source.pixels.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_ARGB32);
    const QTransform toSmall =
        QTransform::fromScale(1.0 * size.width() / whole.width(), 1.0 * size.height() / whole.height());
    const QRect frame = toSmall.mapRect(QRectF(crop)).toAlignedRect() & small.rect();
    const Labs labs = labsOf(small);

    Mask inside(size);
    std::ranges::transform(pixelsOf(small), inside.values().begin(), std::not_fn(isTransparent));
    const auto isMostlyInside = [&] {
        return std::ranges::count(inside.values(), 0) <= std::ssize(inside.values()) / 20;
    };
    for (const QRect edge : {small.rect(), frame}) {
        const std::vector<Cell> background =
            isMostlyInside() ? plainBackground(labs, edge) : std::vector<Cell>();
        for (const Cell cell : background)
            inside[cell] = 0;
    }
    for (const QPoint point : toggled) {
        const Cell start{point.y() * size.height() / whole.height(),
                         point.x() * size.width() / whole.width()};
        if (!inside.contains(start))
            continue;
        const bool wasInside = inside[start] != 0;
        for (const Cell cell : areaAround(labs, {start}, labs[start]))
            inside[cell] = !wasInside && !isTransparent(small.pixel(cell.point()));
    }
    dropCrumbs(inside);

    Subject subject{QImage(size, QImage::Format_Alpha8), crop, !isMostlyInside()};
    forEachCell(inside.area(),
                [&](Cell cell) { subject.mask.scanLine(cell.row)[cell.column] = inside[cell] ? 255 : 0; });
    if (const QRect used = usedArea(reframed(inside, frame)); !used.isEmpty())
        subject.bounds &=
            toSmall.inverted().mapRect(QRectF(used.translated(frame.topLeft()))).toAlignedRect();
    return subject;
}

} // namespace gridwright
