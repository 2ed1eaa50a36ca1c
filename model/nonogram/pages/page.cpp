// Reads a page in five stages: the grid is found (lattice.h) and straightened (flat_page.h), the numbers
// beside it are found (layout.h) and read in several ways (clue_guesses.h), and the puzzle chooses
// (correction.h).

#include "model/nonogram/pages/page.h"

#include "model/nonogram/pages/correction.h"
#include "model/nonogram/pages/player_marks.h"
#include "model/nonogram/pages/pointed_lattice.h"

#include <QPainter>

#include <opencv2/imgproc.hpp>

namespace gridwright {

using namespace pages;

namespace {

constexpr int fewestLines = 3;
/// No digits could be read on a finer grid, which would take long to straighten.
constexpr int mostLinesWithClues = 130;
constexpr int smallestImageSide = 40;
/// Of the lines of each axis, the share that must have a clear number for the image to be a page at all, and
/// for no other way of looking at it to be worth trying.
constexpr double pageShare = 0.5;
constexpr double convincingShare = 0.8;
constexpr double settledMerit = 0.995;
/// For a second look, where the first leaves doubts.
constexpr std::array otherContrasts{Contrast{0.55, 28}, Contrast{0.38, 12}, Contrast{0.22, 28}};

QImage greyOf(const QImage &image)
{
    QImage opaque = image;
    if (image.hasAlphaChannel()) {
        opaque = QImage(image.size(), QImage::Format_RGB32);
        opaque.fill(Qt::white);
        QPainter(&opaque).drawImage(opaque.rect(), image);
    }
    // Qt's own conversion goes through colour spaces, which takes longer than all the rest.
    opaque.convertTo(QImage::Format_RGB32);
    QImage grey(image.size(), QImage::Format_Grayscale8);
    cv::cvtColor(cv::Mat(opaque.height(), opaque.width(), CV_8UC4, const_cast<uchar *>(opaque.constBits()),
                         opaque.bytesPerLine()),
                 cv::Mat(grey.height(), grey.width(), CV_8U, grey.bits(), grey.bytesPerLine()),
                 cv::COLOR_BGRA2GRAY);
    return grey;
}

cv::Mat1b pixelsIn(QImage &grey)
{
    return {grey.height(), grey.width(), grey.bits(), static_cast<std::size_t>(grey.bytesPerLine())};
}

/// One way of looking at a page.
struct View
{
    Writing writing;
    QRect area;
    PuzzleGuesses guesses;
    double clearShare = 0;

    /// A missing line shows in the totals, and one too many in the share of clear lines.
    double merit() const { return clearShare - 0.5 * guesses.imbalance() / (area.width() * area.height()); }
};

std::optional<View> viewOf(const Writing &writing, QRect area, const Writing *inverse = nullptr)
{
    if (std::min(area.width(), area.height()) < fewestLines)
        return std::nullopt;
    const ClueBand rows = clueBand(writing, area, Axis::Row, inverse);
    const ClueBand columns =
        rows.clearShare() < pageShare ? rows : clueBand(writing, area, Axis::Column, inverse);
    const double clearShare = std::min(rows.clearShare(), columns.clearShare());
    if (clearShare < pageShare)
        return std::nullopt;
    return View{writing, area, guessClues(rows, columns), clearShare};
}

/// Tries each way up, and light writing as well as dark.
std::optional<View> bestView(FlatPage page, const Stop &stop)
{
    std::optional<View> best;
    // A bare grid is none the better for being turned.
    bool hasWriting = true;
    for (int turn = 0; turn < 4 && std::exchange(hasWriting, false); ++turn, page = page.turned()) {
        for (const Polarity polarity : {Polarity::DarkOnLight, Polarity::LightOnDark}) {
            if (stop.requested() || (best && best->clearShare >= convincingShare))
                return best;
            const Writing writing(page, polarity);
            hasWriting |= std::ssize(writing.blotsIn(page.cells())) >= 2 * fewestLines;
            const QRect seen = playingArea(writing);
            QList<QRect> tried;
            for (const QRect area : {fittedToClues(writing, seen), seen, page.lattice}) {
                const bool isSettled = best && best->merit() > settledMerit;
                auto view = isSettled || tried.contains(area) ? std::nullopt : viewOf(writing, area);
                tried << area;
                if (view && (!best || view->merit() > best->merit()))
                    best = std::move(view);
            }
        }
    }
    return best;
}

/// The numbers of a correction that differ from the next guess, or all of them if the line was only read
/// badly.
bool isDoubtfulNumber(const LineGuesses &guesses, const ClueGuess &chosen, std::size_t index)
{
    const auto rival =
        std::ranges::find_if(guesses, [&](const ClueGuess &guess) { return guess.clue != chosen.clue; });
    return rival == guesses.end() || rival->clue.size() != chosen.clue.size()
           || rival->clue[index] != chosen.clue[index];
}

Page pageOf(const View &view, const Correction &correction)
{
    const FlatPage &flat = view.writing.page();
    Page page{.clues = correction.clues,
              .doubtfulLines = correction.doubtfulLines,
              .marks = playerMarks(flat, view.area, correction.solution)};

    const cv::Rect grid = flat.pixelsOf(view.area);
    cv::Rect shown = grid;
    for (const auto &[line, guess] : correction.chosen) {
        for (const cv::Rect &box : guess.boxes)
            shown |= box;
    }
    const int margin = flat.cellSide;
    shown = (shown - cv::Point(margin, margin) + cv::Size(margin * 3 / 2, margin * 3 / 2))
            & cv::Rect({}, flat.grey.size());
    const auto placed = [&](cv::Rect box) {
        return QRectF(box.x - shown.x, box.y - shown.y, box.width, box.height);
    };
    for (const auto &[line, guess] : correction.chosen) {
        const bool isDoubtful = std::ranges::binary_search(page.doubtfulLines, line);
        for (std::size_t index = 0; index < guess.boxes.size(); ++index)
            page.numbers.push_back({line, placed(guess.boxes[index]),
                                    isDoubtful && isDoubtfulNumber(view.guesses[line], guess, index)});
    }
    page.grid = placed(grid);
    page.straightened = QImage(shown.width, shown.height, QImage::Format_Grayscale8);
    flat.grey(shown).copyTo(pixelsIn(page.straightened));
    const QRect ends = view.area.adjusted(0, 0, 1, 1);
    for (const QPoint corner : {ends.topLeft(), ends.topRight(), ends.bottomRight(), ends.bottomLeft()})
        page.corners << QPointF(flat.corners(corner.y(), corner.x())[0],
                                flat.corners(corner.y(), corner.x())[1]);
    return page;
}

std::optional<Page> readLattice(const cv::Mat1b &grey, const Lattice &lattice, const Stop &stop)
{
    const QRect bounds = boundsOf(lattice);
    if (std::min(bounds.width(), bounds.height()) < fewestLines
        || std::max(bounds.width(), bounds.height()) > mostLinesWithClues)
        return std::nullopt;
    std::optional<View> view = bestView(flatten(grey, lattice), stop);
    if (!view)
        return std::nullopt;
    Correction correction = correct(view->guesses, stop);
    if (!correction.doubtfulLines.empty()) {
        const bool isDarkOnLight = view->writing.polarity() == Polarity::DarkOnLight;
        const Writing inverse(view->writing.page(),
                              isDarkOnLight ? Polarity::LightOnDark : Polarity::DarkOnLight);
        for (const Contrast contrast : otherContrasts) {
            view->writing.findStrokes(contrast);
            if (const auto other =
                    stop.requested() ? std::nullopt : viewOf(view->writing, view->area, &inverse))
                view->guesses.add(other->guesses);
        }
        correction = correct(view->guesses, stop);
    }
    return stop.requested() ? std::nullopt : std::optional(pageOf(*view, correction));
}

/// OpenCV reports by exceptions, as when memory runs out. The image can still be imported as a picture then.
template <typename FindLattice>
std::optional<Page> readImage(const QImage &image, const Stop &stop, FindLattice latticeOf)
{
    if (std::min(image.width(), image.height()) < smallestImageSide)
        return std::nullopt;
    try {
        QImage grey = greyOf(image);
        return readLattice(pixelsIn(grey), latticeOf(pixelsIn(grey)), stop);
    } catch (const cv::Exception &) {
        return std::nullopt;
    }
}

} // namespace

std::optional<Page> readPage(const QImage &image, const Stop &stop)
{
    return readImage(image, stop, [&](const cv::Mat1b &grey) { return findLattice(grey, stop); });
}

std::optional<Page> readPageWithin(const QImage &image, const QPolygonF &corners, const Stop &stop)
{
    return readImage(image, stop, [&](const cv::Mat1b &grey) { return latticeWithin(grey, corners); });
}

} // namespace gridwright
