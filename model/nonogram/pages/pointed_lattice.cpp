#include "model/nonogram/pages/pointed_lattice.h"

#include "model/grid/grid.h"

#include <complex>
#include <numbers>
#include <opencv2/imgproc.hpp>

namespace gridwright::pages {

namespace {

constexpr int squareSide = 1000;
constexpr int mostLines = 100;

/// Evenly spaced lines across the square.
struct Ruling
{
    int count = 0; ///< Of the cells between them.
    double first = 0;
    double pitch = 1;
};

/// The lines repeat, so their number is the lowest strong frequency in the edges summed along them. The
/// corners need not be exact, since the frequency need not be whole, and its phase tells where the lines lie.
Ruling rulingOf(const cv::Mat1b &edges, Axis axis)
{
    cv::Mat1f sums;
    cv::reduce(edges, sums, axis == Axis::Row ? 1 : 0, cv::REDUCE_AVG, CV_32F);
    // A heavy line must not count for more than a light one, or every fifth would win.
    cv::Mat1f strong;
    cv::Mat(sums > cv::mean(sums)[0] * 1.1).convertTo(strong, CV_32F);
    strong -= cv::mean(strong)[0];

    constexpr int stepsPerCycle = 10;
    std::vector<std::complex<double>> spectrum(mostLines * stepsPerCycle);
    for (std::size_t step = 5 * stepsPerCycle / 2; step < spectrum.size(); ++step) {
        for (int place = 0; place < squareSide; ++place)
            spectrum[step] += static_cast<double>(strong(place))
                              * std::polar(1.0, 2 * std::numbers::pi * static_cast<double>(step)
                                                    / stepsPerCycle * place / squareSide);
    }
    const auto strength = [](std::complex<double> wave) { return std::abs(wave); };
    const double highest = strength(std::ranges::max(spectrum, {}, strength));
    if (highest < 5 * squareSide)
        return {};
    auto peak = std::ranges::find_if(spectrum, [&](auto wave) { return strength(wave) > 0.7 * highest; });
    while (peak + 1 != spectrum.end() && strength(peak[1]) > strength(*peak))
        ++peak;
    const double pitch = squareSide * stepsPerCycle / static_cast<double>(peak - spectrum.begin());
    const double first = std::arg(*peak) / (2 * std::numbers::pi) * pitch;
    return {cvRound((squareSide - first) / pitch), first, pitch};
}

} // namespace

Lattice latticeWithin(const cv::Mat1b &grey, const QPolygonF &corners)
{
    const std::vector<cv::Point2f> square{{0, 0}, {squareSide, 0}, {squareSide, squareSide}, {0, squareSide}};
    std::vector<cv::Point2f> pointed;
    for (const QPointF corner : corners)
        pointed.emplace_back(corner.x(), corner.y());
    if (pointed.size() != square.size() || !cv::isContourConvex(pointed)
        || cv::contourArea(pointed, true) < 100)
        return {};
    const cv::Matx33d toImage = cv::getPerspectiveTransform(square, pointed);
    cv::Mat1b edges;
    cv::morphologyEx(grey, edges, cv::MORPH_GRADIENT, cv::Mat1b::ones(3, 3));
    cv::warpPerspective(edges.clone(), edges, toImage, {squareSide, squareSide},
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);

    const Ruling rows = rulingOf(edges, Axis::Row);
    const Ruling columns = rulingOf(edges, Axis::Column);
    Lattice lattice;
    forEachCell({0, 0, columns.count, rows.count}, [&](Cell cell) {
        const cv::Vec3d centre = toImage
                                 * cv::Vec3d(columns.first + (cell.column + 0.5) * columns.pitch,
                                             rows.first + (cell.row + 0.5) * rows.pitch, 1);
        lattice[cell] = cv::Point2d(centre[0], centre[1]) / centre[2];
    });
    return lattice;
}

} // namespace gridwright::pages
