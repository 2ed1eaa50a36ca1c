// One cut between dark and light loses whatever lies on one side of it: black eyes in a brown face, or a grey
// wing on a white bird. So a drawing is taken apart into patches of one colour, and each is inked or left
// open as an engraver would do it. A large patch follows its own lightness. A small one, whose edge matters
// more than its area, becomes the opposite of what is around it. Where a clear edge still has the same on
// both sides, it is drawn as a line. The artist's own dark strokes take no part in this: they are ink, except
// where they run through the middle of an inked area.

#include "model/nonogram/imaging/patches.h"

#include "model/nonogram/puzzle/look_alikes.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

// Distances in CIELAB.
constexpr float samePatchColor = 11;
constexpr float faintestEdge = 9;
constexpr float strongestEdge = 40;
constexpr float edgeForLine = 19;
constexpr float edgeForOpenLine = 24; ///< A white line in ink shows more than a black one on paper.

struct Border
{
    float length = 0;   ///< In cells.
    float contrast = 0; ///< Summed over the length.

    float meanContrast() const { return contrast / length; }
};

struct Patch
{
    float area = 0; ///< In cells.
    float lightness = 0;
    float depth = 0; ///< In cells, from its middle to its edge.
    std::map<int, Border> borders;
    bool isOnRim = false; ///< Whether it touches the background.
    bool isInked = false;

    bool isStroke() const
    {
        constexpr float nearlyBlack = 22;
        constexpr float deepest = 1.7F;
        constexpr float leastLength = 25; ///< In cells. Eyes and spots are shorter.
        return isOnRim && lightness < nearlyBlack && depth < deepest && area > leastLength * depth;
    }
};

/// The place of each sample's colour among a few, from 1. The blend along an edge goes to one of its sides.
ColorIndices flatColorsOf(const Samples &samples)
{
    constexpr int mostColors = 12;
    std::vector<QRgb> colors;
    for (const QRgb color : mainColors(countFlatColors(samples), mostColors)) {
        if (std::ranges::all_of(colors, [&](QRgb other) {
                return labOf(color).distanceToPoint(labOf(other)) > samePatchColor;
            }))
            colors.push_back(color);
    }
    ColorIndices indices(samples.inside.size());
    if (colors.empty())
        return indices;
    const ColorIndices nearest = nearestColors(samples.colors, colors);
    Field most(indices.size());
    for (std::uint8_t index = 1; index <= std::ssize(colors); ++index) {
        const Field share =
            blurred(mapped([index](std::uint8_t each) { return each == index ? 1.0F : 0.0F; }, nearest),
                    samples.inside, samples.side / 8);
        forEachCell(indices.area(), [&](Cell cell) {
            if (samples.inside[cell] > 0 && share[cell] > most[cell]) {
                most[cell] = share[cell];
                indices[cell] = index;
            }
        });
    }
    return indices;
}

/// The number of each sample's patch; 0 off the subject.
Grid<int> patchNumbersOf(const ColorIndices &colors, Field &depths)
{
    Grid<int> numbers(colors.size());
    int count = 0;
    for (int index = 1; index <= std::ranges::max(colors.values()); ++index) {
        const cv::Mat isOwn = matOf(colors) == index;
        cv::Mat labels;
        const int found = cv::connectedComponents(isOwn, labels, 4) - 1;
        cv::add(labels, count, matOf(numbers), isOwn);
        count += found;
        cv::Mat distances;
        cv::distanceTransform(isOwn, distances, cv::DIST_L2, 3);
        distances.copyTo(matOf(depths), isOwn);
    }
    return numbers;
}

std::vector<Patch> patchesOf(const Samples &samples, const Grid<int> &numbers, const Field &depths)
{
    const auto side = static_cast<float>(samples.side);
    const int reach = 1 + samples.side / 3; // Past the blend, and past a sliver of it that became a patch.
    std::vector<Patch> patches(std::ranges::max(numbers.values()) + 1);
    const auto isThin = [&](int number) { return patches[number].depth < 0.2F && samples.side >= 6; };
    forEachCell(numbers.area(), [&](Cell cell) {
        Patch &patch = patches[numbers[cell]];
        patch.area += 1 / (side * side);
        patch.lightness += samples.labs[cell].x() / (side * side);
        patch.depth = std::max(patch.depth, depths[cell] / side);
    });
    for (Patch &patch : patches)
        patch.lightness /= std::max(patch.area, 1e-6F);
    forEachCell(numbers.area(), [&](Cell cell) {
        for (const Cell next : cell.neighbours()) {
            patches[numbers[cell]].isOnRim |= !numbers.contains(next) || numbers[next] == 0;
            if (!numbers.contains(next) || numbers[cell] == 0 || numbers[next] == numbers[cell])
                continue;
            const QPoint step = next.point() - cell.point();
            const Cell beyond = Cell::at(cell.point() + reach * step);
            const Cell behind = Cell::at(cell.point() - (reach - 1) * step);
            const Cell other = isThin(numbers[next]) && numbers.contains(beyond) ? beyond : next;
            if (numbers[other] == 0 || numbers[other] == numbers[cell] || isThin(numbers[other]))
                continue;
            const auto sampleOf = [&](Cell deep, Cell near) {
                return samples.labs[numbers.contains(deep) && numbers[deep] == numbers[near] ? deep : near];
            };
            Border &border = patches[numbers[cell]].borders[numbers[other]];
            border.length += 1 / side;
            border.contrast += sampleOf(behind, cell).distanceToPoint(sampleOf(beyond, other)) / side;
        }
    });
    return patches;
}

/// The largest first, so that each mark sees what it stands on.
void chooseInked(std::vector<Patch> &patches, float cut)
{
    constexpr float surestTone = 25;
    constexpr float edgeWeight = 1.6F;
    constexpr float sameWeight = 0.6F;
    constexpr float extraForSpecks = 16;
    constexpr float speckArea = 4;
    std::vector<int> order(patches.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::sort(order, std::greater(), [&](int number) { return patches[number].area; });
    std::vector<bool> isChosen(patches.size());
    for (const int number : order) {
        Patch &patch = patches[number];
        if (patch.isStroke()) {
            patch.isInked = true;
            continue;
        }
        // A few faint cells would read as dirt.
        const float faintest = faintestEdge + extraForSpecks / (1 + patch.area / speckArea);
        float forInk = patch.area * std::clamp(cut - patch.lightness, -surestTone, surestTone);
        for (const auto &[neighbour, border] : patch.borders) {
            const Patch &other = patches[neighbour];
            const float clarity = std::min(border.meanContrast(), strongestEdge) - faintest;
            // A highlight on paper needs no ink.
            const bool isHighlight =
                !other.isInked && patch.lightness > other.lightness - 3 && patch.lightness > cut;
            if (isChosen[neighbour] && !isHighlight)
                forInk += (other.isInked ? -1.0F : 1.0F) * border.length * clarity
                          * (clarity > 0 ? edgeWeight : 4 * sameWeight);
        }
        patch.isInked = forInk > 0;
        isChosen[number] = true;
    }
}

void openStrokesInInk(Field &inked, const Grid<int> &numbers, const std::vector<Patch> &patches, int side)
{
    constexpr float clearance = 1.8F; // In cells, and more than the width of a stroke around the subject.
    const Mask isStroke =
        mapped([&](int number) -> std::uint8_t { return number > 0 && patches[number].isStroke(); }, numbers);
    cv::Mat framed;
    cv::copyMakeBorder(matOf(inked) > 0, framed, 1, 1, 1, 1, cv::BORDER_CONSTANT, 0);
    cv::Mat fromPaper;
    cv::distanceTransform(framed, fromPaper, cv::DIST_L2, 3);
    const cv::Mat isDeep =
        fromPaper({1, 1, inked.width(), inked.height()}) > clearance * static_cast<float>(side);
    matOf(inked).setTo(0, isDeep & matOf(isStroke));
}

} // namespace

Field inkedPatches(const Samples &samples, float cut)
{
    Field depths(samples.inside.size());
    const Grid<int> numbers = patchNumbersOf(flatColorsOf(samples), depths);
    std::vector<Patch> patches = patchesOf(samples, numbers, depths);
    chooseInked(patches, cut);
    Field inked = mapped([&](int number) { return patches[number].isInked ? 1.0F : 0.0F; }, numbers);
    openStrokesInInk(inked, numbers, patches, samples.side);

    // A line needs room on both sides.
    constexpr float leastDepth = 1.2F;
    const int reach = 1 + samples.side / 3;
    std::array<Mask, 2> lines{Mask(numbers.size()), Mask(numbers.size())};
    forEachCell(numbers.area().adjusted(0, 0, -reach, -reach), [&](Cell cell) {
        const Patch &own = patches[numbers[cell]];
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
            if (numbers[Cell::at(cell.point() + step)] == numbers[cell])
                continue;
            const auto border = own.borders.find(numbers[Cell::at(cell.point() + reach * step)]);
            if (border != own.borders.end() && !own.isStroke() && !patches[border->first].isStroke()
                && patches[border->first].isInked == own.isInked
                && std::min(own.depth, patches[border->first].depth) > leastDepth
                && border->second.meanContrast() > (own.isInked ? edgeForOpenLine : edgeForLine))
                lines.at(own.isInked)[cell] = 1;
        }
    });
    const int width = std::max(1, samples.side * 7 / 8);
    for (const bool isOpen : {true, false}) {
        cv::Mat line;
        cv::dilate(matOf(lines.at(isOpen)), line,
                   cv::getStructuringElement(cv::MORPH_ELLIPSE, {width, width}));
        matOf(inked).setTo(isOpen ? 0 : 1, line);
    }
    return mapped(std::multiplies(), inked, samples.inside);
}

} // namespace gridwright
