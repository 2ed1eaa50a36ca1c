// Reads a page in five stages: the grid is found (lattice.h) and straightened (flat_page.h), the numbers
// beside it are found (layout.h) and read in several ways (clue_guesses.h), and the puzzle chooses
// (correction.h). In colour, the numbers get their inks (clue_colors.h) before that.

#include "model/nonogram/pages/page.h"

#include "model/nonogram/imaging/fields.h"
#include "model/nonogram/imaging/source_image.h"
#include "model/nonogram/pages/clue_colors.h"
#include "model/nonogram/pages/correction.h"
#include "model/nonogram/pages/player_marks.h"
#include "model/nonogram/pages/pointed_lattice.h"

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
    return View{writing, area, guessClues(rows, columns, writing.polarity() == Polarity::AnyColor),
                clearShare};
}

/// Tries each way up.
std::optional<View> bestView(FlatPage page, const QList<Polarity> &polarities, const Stop &stop)
{
    std::optional<View> best;
    // A bare grid is none the better for being turned.
    bool hasWriting = true;
    for (int turn = 0; turn < 4 && std::exchange(hasWriting, false); ++turn, page = page.turned()) {
        for (const Polarity polarity : polarities) {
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

Page pageOf(const View &view, const Correction &correction, const QList<QColor> &inks = {})
{
    const FlatPage &flat = view.writing.page();
    Page page{.clues = correction.clues, .doubtfulLines = correction.doubtfulLines};
    if (inks.isEmpty()) {
        page.marks = playerMarks(flat, view.area, correction.solution);
    } else {
        std::tie(page.marks, page.palette.background) =
            coloredMarks(flat, view.area, correction.solution, inks);
        page.palette.inks = inks;
    }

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
    page.straightened = QImage(shown.width, shown.height, QImage::Format_RGB32);
    flat.colors(shown).copyTo(matOf(page.straightened));
    const QRect ends = view.area.adjusted(0, 0, 1, 1);
    for (const QPoint corner : {ends.topLeft(), ends.topRight(), ends.bottomRight(), ends.bottomLeft()})
        page.corners << QPointF(flat.corners(corner.y(), corner.x())[0],
                                flat.corners(corner.y(), corner.x())[1]);
    return page;
}

/// Takes in what other contrasts show.
void lookAgain(View &view, const Stop &stop, const std::function<PuzzleGuesses(PuzzleGuesses)> &inked)
{
    std::optional<Writing> inverse;
    if (const Polarity polarity = view.writing.polarity(); polarity != Polarity::AnyColor)
        inverse.emplace(view.writing.page(),
                        polarity == Polarity::DarkOnLight ? Polarity::LightOnDark : Polarity::DarkOnLight);
    for (const Contrast contrast : otherContrasts) {
        view.writing.findStrokes(contrast);
        if (const auto other = stop.requested()
                                   ? std::nullopt
                                   : viewOf(view.writing, view.area, inverse ? &*inverse : nullptr))
            view.guesses.add(inked(other->guesses));
    }
}

Page readInOneInk(View view, const Stop &stop)
{
    const auto inked = [](PuzzleGuesses guesses) {
        return withInks(std::move(guesses), [](cv::Rect) { return Ink{1}; });
    };
    view.guesses = inked(view.guesses);
    Correction correction = correct(view.guesses, stop);
    if (!correction.doubtfulLines.empty()) {
        lookAgain(view, stop, inked);
        correction = correct(view.guesses, stop);
    }
    return pageOf(view, correction);
}

/// Nothing unless the numbers have the colours of several inks.
std::optional<Page> readInColor(View view, const Stop &stop)
{
    std::optional<Page> best;
    for (const bool isSecondLook : {false, true}) {
        if (isSecondLook)
            lookAgain(view, stop, std::identity());
        for (Coloring &coloring : coloringsOf(view.writing, view.guesses)) {
            const View colored{view.writing, view.area, std::move(coloring.guesses)};
            Page page = pageOf(colored, correct(colored.guesses, stop), coloring.inks);
            if (page.isCertain())
                return page;
            if (!best || page.doubtfulLines.size() < best->doubtfulLines.size())
                best = std::move(page);
        }
    }
    return best;
}

std::optional<Page> readLattice(const cv::Mat4b &image, const Lattice &lattice, const Stop &stop)
{
    const QRect bounds = boundsOf(lattice);
    if (std::min(bounds.width(), bounds.height()) < fewestLines
        || std::max(bounds.width(), bounds.height()) > mostLinesWithClues)
        return std::nullopt;
    const FlatPage flat = flatten(image, lattice);
    const std::optional<View> plain = bestView(flat, {Polarity::DarkOnLight, Polarity::LightOnDark}, stop);
    std::optional<Page> page = plain ? std::optional(readInOneInk(*plain, stop)) : std::nullopt;
    const bool isCertain = page && page->isCertain();
    // Inks that never touch leave a sound puzzle in one ink. But so do the colours that an app gives to
    // finished clues.
    const bool looksInColor = !isCertain
                              || (std::ranges::count(page->marks.values(), Ink{1}) == 0
                                  && !coloringsOf(plain->writing, plain->guesses).empty());
    if (looksInColor) {
        const bool isUpright = plain && plain->clearShare >= convincingShare;
        if (const auto view =
                bestView(isUpright ? plain->writing.page() : flat, {Polarity::AnyColor}, stop)) {
            std::optional<Page> other = readInColor(*view, stop);
            if (!other && !isCertain) {
                if (Page single = readInOneInk(*view, stop); single.isCertain() || !page)
                    other = std::move(single);
            }
            if (other && (!isCertain || other->isCertain()))
                page = std::move(other);
        }
    }
    return stop.requested() ? std::nullopt : page;
}

/// OpenCV reports by exceptions, as when memory runs out. The image can still be imported as a picture then.
template <typename FindLattice>
std::optional<Page> readImage(const QImage &image, const Stop &stop, FindLattice latticeOf)
{
    if (std::min(image.width(), image.height()) < smallestImageSide)
        return std::nullopt;
    try {
        const QImage opaque = onWhitePaper(image);
        // Qt's own conversion goes through colour spaces, which takes longer than all the rest.
        cv::Mat1b grey;
        cv::cvtColor(matOf(opaque), grey, cv::COLOR_BGRA2GRAY);
        return readLattice(matOf(opaque), latticeOf(grey), stop);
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
