#include "model/nonogram/pages/flat_page.h"

#include "model/grid/grid.h"

#include <opencv2/imgproc.hpp>

namespace gridwright::pages {

namespace {

/// In pixels. Small digits need a large cell, which a small grid can afford.
constexpr int smallestCell = 32;
constexpr int largestCell = 128;
constexpr int pixelsForGrid = 1000;
/// How many cells around a place tell how the page bends there.
constexpr int bendReach = 5;

cv::Point2d placeOf(Cell cell)
{
    return {cell.column + 0.5, cell.row + 0.5};
}

/// Maps places on the grid to the image: a perspective for the whole page, and what is left of each cell's
/// position, smoothed, for its curve.
class PageShape
{
public:
    explicit PageShape(const Lattice &lattice) : m_bounds(boundsOf(lattice))
    {
        cv::Matx<double, 8, 8> normal;
        cv::Vec<double, 8> sums;
        for (const auto &[cell, centre] : lattice) {
            const cv::Point2d at = placeOf(cell);
            const double x = centre.x / unit;
            const double y = centre.y / unit;
            const cv::Vec<double, 8> forX(at.x, at.y, 1, 0, 0, 0, -x * at.x, -x * at.y);
            const cv::Vec<double, 8> forY(0, 0, 0, at.x, at.y, 1, -y * at.x, -y * at.y);
            normal += forX * forX.t() + forY * forY.t();
            sums += forX * x + forY * y;
        }
        m_perspective = normal.solve(sums, cv::DECOMP_SVD);

        for (const auto &[cell, centre] : lattice)
            m_seen |= cell.area();
        m_errors = Grid<std::optional<cv::Point2d>>(m_seen.size());
        for (const auto &[cell, centre] : lattice)
            m_errors[Cell::at(cell.point() - m_seen.topLeft())] = cv::Point2d(centre) - flatAt(placeOf(cell));
    }

    cv::Point2f at(QPoint corner) const
    {
        // Far from the cells that were seen, the page is taken to go on as it is at their edge.
        const QRect known = m_bounds.adjusted(-2, -2, 3, 3);
        const QPoint nearest(std::clamp(corner.x(), known.left(), known.right()),
                             std::clamp(corner.y(), known.top(), known.bottom()));
        return flatAt(cv::Point2d(corner.x(), corner.y())) + bendAt(nearest);
    }

private:
    static constexpr double unit = 1000; // Keeps the equations well scaled.

    cv::Point2d flatAt(cv::Point2d place) const
    {
        const cv::Vec<double, 8> &h = m_perspective;
        const double depth = std::max(0.05, h[6] * place.x + h[7] * place.y + 1);
        return cv::Point2d(h[0] * place.x + h[1] * place.y + h[2], h[3] * place.x + h[4] * place.y + h[5])
               * (unit / depth);
    }

    /// A plane through the errors nearby, in which the nearest count most. It follows a bend to the page's
    /// edge.
    cv::Point2d bendAt(QPoint corner) const
    {
        cv::Matx33d normal = cv::Matx33d::diag({1e-7, 2e-3, 2e-3});
        cv::Matx32d sums;
        const QRect around(corner - QPoint(bendReach, bendReach), QSize(2 * bendReach, 2 * bendReach));
        forEachCell(around & m_seen, [&](Cell cell) {
            if (const auto &error = m_errors[Cell::at(cell.point() - m_seen.topLeft())]) {
                const cv::Point2d offset = placeOf(cell) - cv::Point2d(corner.x(), corner.y());
                const double weight = std::pow(1 + offset.dot(offset) / 3, -3);
                const cv::Vec3d terms(1, offset.x, offset.y);
                normal += weight * terms * terms.t();
                sums += weight * terms * cv::Matx12d(error->x, error->y);
            }
        });
        const cv::Matx32d plane = normal.inv() * sums;
        return {plane(0, 0), plane(0, 1)};
    }

    QRect m_bounds;
    QRect m_seen;
    cv::Vec<double, 8> m_perspective;
    Grid<std::optional<cv::Point2d>> m_errors;
};

/// As far as clues may reach, and the image does.
QRect surroundings(QRect bounds, const PageShape &shape, cv::Size image)
{
    const int margin = std::clamp(std::max(bounds.width(), bounds.height()) * 3 / 4, 6, 24);
    const cv::Rect2f inside({}, image);
    QRect area = bounds.adjusted(-1, -1, 1, 1);
    const auto reach = [&](QPoint from, QPoint way) {
        for (int step = 1; step <= margin && inside.contains(shape.at(from + step * way)); ++step)
            area |= QRect(from + step * way - QPoint(1, 1), QSize(2, 2));
    };
    const QPoint end = bounds.bottomRight() + QPoint(1, 1);
    for (const QPoint corner :
         {bounds.topLeft(), QPoint(end.x(), bounds.top()), QPoint(bounds.left(), end.y()), end}) {
        reach(corner, {corner.x() == end.x() ? 1 : -1, 0});
        reach(corner, {0, corner.y() == end.y() ? 1 : -1});
    }
    return area;
}

} // namespace

cv::Rect FlatPage::pixelsOf(QRect area) const
{
    area &= cells();
    return {area.x() * cellSide, area.y() * cellSide, area.width() * cellSide, area.height() * cellSide};
}

QRgb FlatPage::groundOf(Cell cell) const
{
    // Between the lines of the grid and a number.
    constexpr int samplesPerSide = 8;
    const cv::Mat4b pixels = colors(pixelsOf(cell.area()));
    const int near = cellSide * 15 / 100;
    const int far = cellSide - 1 - near;
    std::array<int, 3> medians{};
    for (int channel = 0; int &median : medians) {
        std::vector<int> values;
        for (int step = 0; step < samplesPerSide; ++step) {
            const int along = (far - near) * step / samplesPerSide;
            for (const cv::Point point : {cv::Point(near + along, near),
                                          {far, near + along},
                                          {far - along, far},
                                          {near, far - along}})
                values.push_back(pixels(point)[channel]);
        }
        std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
        median = values[values.size() / 2];
        ++channel;
    }
    return qRgb(medians[2], medians[1], medians[0]);
}

FlatPage FlatPage::turned() const
{
    FlatPage page{.cellSide = cellSide,
                  .lattice = {QPoint(cells().bottom() - lattice.bottom(), lattice.left()),
                              lattice.size().transposed()}};
    cv::rotate(colors, page.colors, cv::ROTATE_90_CLOCKWISE);
    cv::rotate(grey, page.grey, cv::ROTATE_90_CLOCKWISE);
    cv::rotate(corners, page.corners, cv::ROTATE_90_CLOCKWISE);
    return page;
}

FlatPage flatten(const cv::Mat4b &image, const Lattice &lattice)
{
    const PageShape shape(lattice);
    const QRect bounds = boundsOf(lattice);
    const QRect area = surroundings(bounds, shape, image.size());
    const double pitch =
        cv::norm(shape.at(bounds.center()) - shape.at(bounds.center() + QPoint(1, 1))) / std::sqrt(2.0);
    const int affordable =
        std::clamp(pixelsForGrid / std::max(bounds.width(), bounds.height()), smallestCell, largestCell);

    FlatPage page{.cellSide = std::clamp(cvRound(pitch), smallestCell, affordable),
                  .lattice = bounds.translated(-area.topLeft())};
    page.corners.create(area.height() + 1, area.width() + 1);
    page.corners.forEach([&](cv::Vec2f &corner, const int *place) {
        corner = shape.at(area.topLeft() + QPoint(place[1], place[0]));
    });

    // Sampling would skip the thin strokes of a much larger image.
    const int shrink = std::max(1, cvRound(pitch / page.cellSide));
    cv::Mat4b source = shrink == 1 ? image : cv::Mat4b();
    if (shrink > 1)
        cv::resize(image, source, {}, 1.0 / shrink, 1.0 / shrink, cv::INTER_AREA);
    // By itself, since sharpening a full colour clips its channels and so dulls its grey.
    cv::Mat1b greySource;
    cv::cvtColor(source, greySource, cv::COLOR_BGRA2GRAY);
    page.grey.create(area.height() * page.cellSide, area.width() * page.cellSide);
    page.colors.create(page.grey.size());
    cv::parallel_for_(cv::Range(0, area.height()), [&](const cv::Range &rows) {
        for (int row = rows.start; row < rows.end; ++row) {
            cv::Mat2f map(page.cellSide, page.colors.cols);
            const auto side = static_cast<float>(page.cellSide);
            for (int y = 0; y < map.rows; ++y) {
                const float down = (static_cast<float>(y) + 0.5F) / side;
                const auto edge = [&](int column) {
                    const cv::Vec2f half(0.5F, 0.5F);
                    return (page.corners(row, column) * (1 - down) + page.corners(row + 1, column) * down
                            + half)
                               / shrink
                           - half;
                };
                for (int column = 0; column < area.width(); ++column) {
                    const cv::Vec2f step = (edge(column + 1) - edge(column)) / side;
                    const cv::Vec2f start = edge(column) + step / 2;
                    for (int x = 0; x < page.cellSide; ++x)
                        map(y, column * page.cellSide + x) = start + step * x;
                }
            }
            const cv::Rect strip = page.pixelsOf({0, row, area.width(), 1});
            const int way = pitch < 0.8 * page.cellSide ? cv::INTER_CUBIC : cv::INTER_LINEAR;
            cv::remap(greySource, page.grey(strip), map, cv::noArray(), way, cv::BORDER_REPLICATE);
            cv::remap(source, page.colors(strip), map, cv::noArray(), way, cv::BORDER_REPLICATE);
        }
    });
    return page;
}

} // namespace gridwright::pages
