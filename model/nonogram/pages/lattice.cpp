// Finds a grid by its cells, which are far easier to follow than its lines: lines bend, fade and differ in
// weight and colour, but a cell is always a small square patch with others of its size around it.
//
// The image is cut into patches along its lines, and those that are about square are kept. From a patch with
// a neighbour on each side, the lattice grows a cell at a time. Each cell hands on the steps that led to it,
// so the growth follows perspective and a curved page, and it may jump over cells that a number or a mark
// spoils.

#include "model/nonogram/pages/lattice.h"

#include <deque>
#include <opencv2/imgproc.hpp>

namespace gridwright::pages {

namespace {

/// The longer side at which the image is searched.
constexpr double largestSearchedSide = 1500;
constexpr double smallestSearchedSide = 700;
constexpr float smallestPatch = 5;
constexpr int longestJump = 3;
constexpr std::size_t fewestCells = 9;

struct Patch
{
    cv::Point2f centre;
    cv::Point2f across; ///< Its more level side, pointing right.
    cv::Point2f down;
    float size = 0;
};

std::vector<Patch> patchesOf(const cv::Mat1b &inside)
{
    std::vector<Patch> patches;
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(inside, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    for (const auto &contour : contours) {
        // Holes run the other way round.
        const double area = contour.size() < 4 ? 0 : -cv::contourArea(contour, true);
        if (area < smallestPatch * smallestPatch)
            continue;
        const cv::RotatedRect box = cv::minAreaRect(contour);
        const auto [shorter, longer] = std::minmax(box.size.width, box.size.height);
        if (longer > 1.9 * shorter || area < 0.62 * box.size.area())
            continue;
        std::array<cv::Point2f, 4> corners;
        box.points(corners.data());
        cv::Point2f across = corners[1] - corners[0];
        cv::Point2f down = corners[2] - corners[1];
        if (std::abs(across.x) < std::abs(across.y))
            std::swap(across, down);
        patches.push_back({box.center, across.x < 0 ? -across : across, down.y < 0 ? -down : down,
                           std::sqrt(box.size.area())});
    }
    return patches;
}

class Grower
{
public:
    explicit Grower(std::vector<Patch> patches) : m_patches(std::move(patches)), m_isUsed(m_patches.size())
    {
        for (int index = 0; index < std::ssize(m_patches); ++index)
            m_buckets[bucketOf(m_patches[index].centre)].push_back(index);
    }

    /// By the area that it covers, since the texture of a background can make a lattice of many tiny cells.
    std::pair<Lattice, double> largest(const Stop &stop)
    {
        std::pair<Lattice, double> best;
        for (int index = 0; index < std::ssize(m_patches) && !stop.requested(); ++index) {
            const auto seed = m_isUsed[index] ? std::nullopt : seedAt(m_patches[index]);
            Lattice lattice = seed ? grow(*seed) : Lattice();
            const double weight = static_cast<double>(lattice.size()) * m_patches[index].size;
            if (lattice.size() >= fewestCells && weight > best.second)
                best = {std::move(lattice), weight};
        }
        return best;
    }

private:
    struct Front
    {
        Cell cell;
        cv::Point2f centre;
        cv::Point2f across; ///< The step to the next column.
        cv::Point2f down;
        float size = 0;
    };

    static Cell bucketOf(cv::Point2f point) { return {cvFloor(point.y / 16), cvFloor(point.x / 16)}; }

    /// The patch of about this size that lies nearest to a point, or -1.
    int patchNear(cv::Point2f point, float reach, float size) const
    {
        const Cell first = bucketOf(point - cv::Point2f(reach, reach));
        const Cell last = bucketOf(point + cv::Point2f(reach, reach));
        int nearest = -1;
        double least = reach;
        for (int row = first.row; row <= last.row; ++row) {
            for (auto bucket = m_buckets.lower_bound({row, first.column});
                 bucket != m_buckets.end() && bucket->first <= Cell{row, last.column}; ++bucket) {
                for (const int index : bucket->second) {
                    const Patch &patch = m_patches[index];
                    const double distance = cv::norm(patch.centre - point);
                    if (distance < least && patch.size > 0.72 * size && size > 0.72 * patch.size) {
                        least = distance;
                        nearest = index;
                    }
                }
            }
        }
        return nearest;
    }

    std::optional<Front> seedAt(const Patch &patch) const
    {
        const auto stepAlong = [&](cv::Point2f side) -> std::optional<cv::Point2f> {
            // The line between two cells may be over half as wide as they are.
            const int after = patchNear(patch.centre + 1.4F * side, 0.45F * patch.size, patch.size);
            const int before = patchNear(patch.centre - 1.4F * side, 0.45F * patch.size, patch.size);
            if (after < 0 || before < 0
                || cv::norm(m_patches[after].centre + m_patches[before].centre - 2 * patch.centre)
                       > 0.25 * patch.size)
                return std::nullopt;
            return (m_patches[after].centre - m_patches[before].centre) / 2;
        };
        const auto across = stepAlong(patch.across);
        const auto down = across ? stepAlong(patch.down) : std::nullopt;
        return down ? std::optional(Front{{}, patch.centre, *across, *down, patch.size}) : std::nullopt;
    }

    Lattice grow(const Front &seed)
    {
        Lattice lattice{{seed.cell, seed.centre}};
        std::vector<char> isTaken(m_patches.size());
        // A jump is less sure than a step, so it is tried only when no shorter one is left.
        std::array<std::deque<Front>, longestJump> waiting;
        waiting.front().push_back(seed);
        for (int length = 1; length <= longestJump;) {
            if (waiting[length - 1].empty()) {
                ++length;
                continue;
            }
            const Front from = waiting[length - 1].front();
            waiting[length - 1].pop_front();
            if (length < longestJump)
                waiting[length].push_back(from);
            for (const Cell way : Cell().neighbours()) {
                Front to = from;
                to.cell = {from.cell.row + length * way.row, from.cell.column + length * way.column};
                cv::Point2f &step = way.row == 0 ? to.across : to.down;
                const int steps = length * (way.row + way.column);
                const int index = lattice.contains(to.cell)
                                      ? -1
                                      : patchNear(from.centre + steps * step,
                                                  0.24F * static_cast<float>(cv::norm(step)), from.size);
                if (index < 0 || std::exchange(isTaken[index], 1) != 0)
                    continue;
                m_isUsed[index] = 1;
                to.centre = m_patches[index].centre;
                step += 0.35F * ((to.centre - from.centre) / steps - step);
                to.size += 0.25F * (m_patches[index].size - from.size);
                lattice[to.cell] = to.centre;
                waiting.front().push_back(to);
            }
            length = 1;
        }
        return lattice;
    }

    std::vector<Patch> m_patches;
    std::vector<char> m_isUsed;
    std::map<Cell, std::vector<int>> m_buckets;
};

/// The first and last index whose count is a fair share of the highest.
std::pair<int, int> denseRange(const std::map<int, int> &counts)
{
    const int highest =
        std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; })->second;
    const auto isDense = [highest](const auto &entry) {
        return entry.second >= std::max(2.0, 0.3 * highest);
    };
    const auto first = std::ranges::find_if(counts, isDense);
    if (first == counts.end())
        return {0, -1};
    return {first->first, std::find_if(counts.rbegin(), counts.rend(), isDense)->first};
}

} // namespace

Lattice findLattice(const cv::Mat1b &grey, const Stop &stop)
{
    const double side = std::max(grey.cols, grey.rows);
    // A phone's screen is long, and its grid no wider than it is.
    const double scale = side < smallestSearchedSide
                             ? std::ceil(smallestSearchedSide / side)
                             : std::min(1.0, largestSearchedSide / std::sqrt(grey.total()));
    cv::Mat1b image;
    cv::resize(grey, image, {}, scale, scale, scale < 0.5 ? cv::INTER_AREA : cv::INTER_LINEAR);
    cv::GaussianBlur(image, image, {3, 3}, 0.7);

    // Dark lines leave the largest patches, but only edges part cells that are filled or have light lines.
    cv::Mat1b darkLines;
    cv::Mat1b edges;
    cv::morphologyEx(image, darkLines, cv::MORPH_BLACKHAT, cv::Mat1b::ones(9, 9));
    cv::morphologyEx(image, edges, cv::MORPH_GRADIENT, cv::Mat1b::ones(3, 3));
    // Faint lines need a low threshold, and the grain of a photo a high one.
    constexpr std::array thresholds{7, 16, 34};
    std::array<std::pair<Lattice, double>, 2 * thresholds.size()> found;
    cv::parallel_for_(cv::Range(0, static_cast<int>(found.size())), [&](const cv::Range &range) {
        for (int index = range.start; index < range.end; ++index) {
            const cv::Mat1b &lines = index % 2 == 0 ? darkLines : edges;
            found.at(index) = Grower(patchesOf(lines < thresholds.at(index / 2))).largest(stop);
        }
    });
    Lattice lattice =
        std::move(std::ranges::max_element(found, {}, &std::pair<Lattice, double>::second)->first);
    const cv::Point2f half(0.5F, 0.5F);
    for (auto &[cell, centre] : lattice)
        centre = (centre + half) / scale - half;
    return lattice;
}

QRect boundsOf(const Lattice &lattice)
{
    if (lattice.empty())
        return {};
    std::map<int, int> inRow;
    std::map<int, int> inColumn;
    for (const auto &[cell, centre] : lattice) {
        ++inRow[cell.row];
        ++inColumn[cell.column];
    }
    const auto [top, bottom] = denseRange(inRow);
    const auto [left, right] = denseRange(inColumn);
    return {QPoint(left, top), QPoint(right, bottom)};
}

} // namespace gridwright::pages
