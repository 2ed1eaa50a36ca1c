#include "model/nonogram/pages/writing.h"

#include "model/grid/grid.h"
#include "model/nonogram/pages/digits.h"
#include "model/nonogram/puzzle/palette.h"

#include <opencv2/imgproc.hpp>

namespace gridwright::pages {

namespace {

/// In cells.
constexpr double widestStroke = 0.3;
constexpr double shortestLine = 2.5;
constexpr double shortestBoxSide = 1.3;
constexpr double shortestTileSide = 0.9; ///< Next to a box of another colour, a line has another strength.
/// In grey levels.
constexpr int faintestLine = 10;

constexpr float clearCost = 1;
constexpr float hopelessCost = 14;
constexpr std::size_t mostGuesses = 5;

cv::Mat1b filtered(const cv::Mat1b &image, cv::MorphTypes operation, int width, int height)
{
    cv::Mat1b result;
    cv::morphologyEx(image, result, operation, cv::Mat1b::ones(height | 1, width | 1));
    return result;
}

/// The strokes that run on along an axis. Blurred numbers in a row look like a short line, so one of those
/// counts only near the edge of a cell.
cv::Mat1b linesIn(const cv::Mat1b &thin, Axis axis, int side, Polarity polarity)
{
    const double shortest = polarity == Polarity::AnyColor ? shortestTileSide : shortestBoxSide;
    const auto oriented = [axis](const cv::Mat1b &image, cv::MorphTypes operation, int along, int across) {
        return axis == Axis::Row ? filtered(image, operation, along, across)
                                 : filtered(image, operation, across, along);
    };
    // A line may wander by a pixel, which must neither break it nor leave a sliver of it.
    const cv::Mat1b widened = oriented(thin, cv::MORPH_DILATE, 1, 3);
    cv::Mat1b lines = oriented(widened, cv::MORPH_OPEN, cvRound(shortestLine * side), 1);
    const int length = axis == Axis::Row ? thin.rows : thin.cols;
    for (int edge = 0; edge <= length; edge += side) {
        const cv::Range near(std::max(0, edge - side / 6), std::min(length, edge + side / 6));
        const auto band = [&](const cv::Mat1b &image) {
            return axis == Axis::Row ? image.rowRange(near) : image.colRange(near);
        };
        oriented(band(widened).clone(), cv::MORPH_OPEN, cvRound(shortest * side), 1).copyTo(band(lines));
    }
    return lines;
}

/// How far each pixel is from the ground of its cell.
cv::Mat1b contrastToGrounds(const FlatPage &page)
{
    constexpr int otherGround = 2000; // By colorDistance().
    Grid<QRgb> grounds(page.cells().size());
    forEachCell(grounds.area(), [&](Cell cell) { grounds[cell] = page.groundOf(cell); });
    cv::Mat1b contrast(page.grey.size());
    forEachCell(grounds.area(), [&](Cell cell) {
        const cv::Rect pixels = page.pixelsOf(cell.area());
        const QRgb ground = grounds[cell];
        cv::Mat difference;
        cv::absdiff(page.colors(pixels), cv::Scalar(qBlue(ground), qGreen(ground), qRed(ground), 255),
                    difference);
        // Yellow on white differs in one channel only.
        cv::reduce(difference.reshape(1, pixels.area()), difference, 1, cv::REDUCE_MAX);
        difference.reshape(1, pixels.height).copyTo(contrast(pixels));
        // The colour of the next box spills over, and is no stroke.
        for (const Cell next : cell.neighbours()) {
            const QPoint shift = (next.point() - cell.point()) * (page.cellSide * 9 / 10);
            if (grounds.contains(next) && colorDistance(ground, grounds[next]) > otherGround)
                contrast(pixels & (pixels + cv::Point(shift.x(), shift.y()))) = 255;
        }
    });
    return contrast;
}

} // namespace

bool Word::isClear() const
{
    return !guesses.empty()
           && guesses.front().cost < clearCost * static_cast<float>(guesses.front().digits.size());
}

Writing::Writing(FlatPage page, Polarity polarity) : m_page(std::move(page)), m_polarity(polarity)
{
    const int side = m_page.cellSide;
    const int stroke = cvRound(widestStroke * side);
    const cv::Mat1b thin =
        polarity == Polarity::AnyColor
            ? contrastToGrounds(m_page)
            : filtered(m_page.grey, polarity == Polarity::DarkOnLight ? cv::MORPH_BLACKHAT : cv::MORPH_TOPHAT,
                       stroke, stroke);
    m_lines = {linesIn(thin, Axis::Row, side, polarity), linesIn(thin, Axis::Column, side, polarity)};
    m_ink = thin - cv::max(m_lines[0], m_lines[1]);
    findStrokes({});
}

void Writing::findStrokes(Contrast contrast)
{
    const int side = m_page.cellSide;
    const cv::Mat1b lines = cv::max(m_lines[0], m_lines[1]);
    // Each stroke is measured against the darkest near it, since apps grey out the clues that are done.
    const cv::Mat1b peaks = filtered(m_ink, cv::MORPH_DILATE, side / 2, side / 2);
    m_isStroke = cv::Mat1b(); // A copy of this writing may share the old pixels.
    m_isStroke = (m_ink > peaks * contrast.share) & (peaks > contrast.faintest);
    m_blots.clear();
    cv::Mat labels;
    cv::Mat1i statistics;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(m_isStroke, labels, statistics, centres);
    for (int label = 1; label < count; ++label) {
        const cv::Rect box(statistics(label, cv::CC_STAT_LEFT), statistics(label, cv::CC_STAT_TOP),
                           statistics(label, cv::CC_STAT_WIDTH), statistics(label, cv::CC_STAT_HEIGHT));
        // What is left of a line lies along it, and is fainter.
        double darkest = 0;
        cv::minMaxLoc(m_ink(box), nullptr, &darkest);
        const cv::Rect around =
            cv::Rect(box.x - 1, box.y - 1, box.width + 2, box.height + 2) & cv::Rect({}, lines.size());
        if (statistics(label, cv::CC_STAT_AREA) >= 8 && darkest > 1.8 * cv::mean(lines(around))[0])
            m_blots.emplace(Cell{(box.y + box.height / 2) / side, (box.x + box.width / 2) / side}, box);
    }
}

std::vector<cv::Rect> Writing::blotsIn(QRect cells) const
{
    std::vector<cv::Rect> blots;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (auto blot = m_blots.lower_bound({row, cells.left()});
             blot != m_blots.end() && blot->first <= Cell{row, cells.right()}; ++blot)
            blots.push_back(blot->second);
    }
    return blots;
}

bool Writing::hasLineBefore(QRect cells, Axis axis) const
{
    const int reach = m_page.cellSide / 6;
    const cv::Rect pixels = m_page.pixelsOf(cells);
    const bool isUpright = axis == Axis::Row;
    const cv::Rect band = (isUpright ? cv::Rect(pixels.x - reach, pixels.y, 2 * reach, pixels.height)
                                     : cv::Rect(pixels.x, pixels.y - reach, pixels.width, 2 * reach))
                          & cv::Rect({}, m_ink.size());
    if (band.empty())
        return false;
    cv::Mat1b strongest;
    cv::reduce(m_lines.at(isUpright ? 1 : 0)(band), strongest, isUpright ? 1 : 0, cv::REDUCE_MAX);
    return cv::countNonZero(strongest > faintestLine) > 0.85 * static_cast<double>(strongest.total());
}

cv::Rect Writing::tightened(cv::Rect box) const
{
    box &= cv::Rect({}, m_ink.size());
    return box.empty() ? box : cv::boundingRect(m_isStroke(box)) + box.tl();
}

QRgb Writing::strokeColor(cv::Rect box) const
{
    double strongest = 0;
    cv::minMaxLoc(m_ink(box), nullptr, &strongest);
    const cv::Scalar mean = cv::mean(m_page.colors(box), m_ink(box) >= 0.8 * strongest);
    return qRgb(cvRound(mean[2]), cvRound(mean[1]), cvRound(mean[0]));
}

/// Where one digit may end and the next begin, from the left edge to the right, with the cost of cutting
/// there.
std::vector<std::pair<int, float>> Writing::cutsOf(cv::Rect box) const
{
    cv::Mat1f sums;
    cv::reduce(m_ink(box), sums, 0, cv::REDUCE_SUM, CV_32F);
    double darkest = 1;
    cv::minMaxLoc(m_ink(box), nullptr, &darkest);
    const int narrowest = std::max(2, box.height / 7);
    std::vector<std::pair<int, float>> dips;
    for (int x = narrowest; x < box.width - narrowest && box.width > 0.55 * box.height; ++x) {
        const auto crossed = static_cast<float>(sums(x) / darkest / box.height);
        if (sums(x) <= sums(x - 1) && sums(x) <= sums(x + 1))
            dips.emplace_back(x, cv::countNonZero(m_isStroke(box).col(x)) == 0 ? 0 : 0.3F + 2 * crossed);
    }
    std::ranges::stable_sort(dips, {}, &std::pair<int, float>::second);
    std::vector<std::pair<int, float>> cuts{{0, 0}, {box.width, 0}};
    for (const auto &dip : dips) {
        const bool isApart = std::ranges::all_of(
            cuts, [&](const auto &cut) { return std::abs(cut.first - dip.first) >= narrowest; });
        if (isApart && std::ssize(cuts) < 3 + 2 * box.width / box.height)
            cuts.push_back(dip);
    }
    std::ranges::sort(cuts);
    return cuts;
}

Word Writing::read(cv::Rect box) const
{
    const auto cuts = cutsOf(box);
    std::vector<std::vector<DigitGuess>> upTo(cuts.size());
    upTo.front().emplace_back();
    for (std::size_t end = 1; end < cuts.size(); ++end) {
        for (std::size_t start = 0; start < end; ++start) {
            const cv::Rect glyph = tightened(
                {box.x + cuts[start].first, box.y, cuts[end].first - cuts[start].first, box.height});
            if (upTo[start].empty() || glyph.width > 1.5 * box.height)
                continue;
            // A sliver of a line or a speck beside the digits is passed over.
            const bool isLow = glyph.height < 0.65 * box.height;
            const auto costs = isLow ? std::array<float, glyphClasses>{} : glyphCosts(m_ink(glyph));
            for (const DigitGuess &before : upTo[start]) {
                const float cost = before.cost + cuts[start].second;
                if (isLow)
                    upTo[end].push_back(
                        {before.digits, cost + 0.5F + 12.0F * glyph.area() / (box.height * box.height)});
                for (char digit = 0; digit < notADigit && !isLow; ++digit)
                    upTo[end].push_back(
                        {before.digits + static_cast<char>('0' + digit), cost + costs.at(digit)});
            }
        }
        keepLikeliest(upTo[end], mostGuesses, &DigitGuess::digits,
                      [](const DigitGuess &guess) { return guess.cost < hopelessCost; });
    }
    std::erase_if(upTo.back(), [](const DigitGuess &guess) { return guess.digits.isEmpty(); });
    return {box, std::move(upTo.back())};
}

} // namespace gridwright::pages
