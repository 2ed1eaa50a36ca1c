#pragma once

#include "model/nonogram/pages/flat_page.h"

#include <QByteArray>

namespace gridwright::pages {

/// One way to read some writing. A cost is the negative logarithm of a chance.
struct DigitGuess
{
    QByteArray digits;
    float cost = 0;
};

/// Leaves the `most` cheapest guesses that are `possible`, in that order, and only one for each `reading`.
template <typename Guess, typename Reading, typename Possible>
void keepLikeliest(std::vector<Guess> &guesses, std::size_t most, Reading Guess::*reading, Possible possible)
{
    std::ranges::sort(guesses, {}, &Guess::cost);
    std::vector<Guess> kept;
    for (Guess &guess : guesses) {
        if (kept.size() < most && possible(guess) && std::ranges::count(kept, guess.*reading, reading) == 0)
            kept.push_back(std::move(guess));
    }
    guesses = std::move(kept);
}

/// A number, or in a row of loose clues any digits that touch each other.
struct Word
{
    cv::Rect box;
    std::vector<DigitGuess> guesses; ///< The likeliest first; none if it cannot be digits.

    bool isClear() const;
};

enum class Polarity {
    DarkOnLight,
    LightOnDark,
    AnyColor, ///< Whatever differs from the ground of its cell.
};

/// What counts as a stroke.
struct Contrast
{
    /// Of the darkest stroke nearby. A high share parts blurred digits, and a low one keeps hairlines whole.
    double share = 0.38;
    int faintest = 28; ///< In grey levels.
};

/// The thin strokes on a page, without the lines of its grid.
class Writing
{
public:
    Writing(FlatPage page, Polarity polarity);

    /// Tells strokes from paper anew.
    void findStrokes(Contrast contrast);

    Polarity polarity() const { return m_polarity; }
    const FlatPage &page() const { return m_page; }
    /// The strokes that hang together and have their middle in these cells, apart from specks.
    std::vector<cv::Rect> blotsIn(QRect cells) const;
    /// Whether a line of the grid runs across `axis` between these cells and those before them.
    bool hasLineBefore(QRect cells, Axis axis) const;
    /// The smallest box around the strokes within another.
    cv::Rect tightened(cv::Rect box) const;
    Word read(cv::Rect box) const;
    /// Of the strongest part of the strokes in a box.
    QRgb strokeColor(cv::Rect box) const;

private:
    std::vector<std::pair<int, float>> cutsOf(cv::Rect box) const;

    FlatPage m_page;
    Polarity m_polarity;
    cv::Mat1b m_ink;
    cv::Mat1b m_isStroke;
    std::array<cv::Mat1b, 2> m_lines; ///< By the Axis that they run along.
    std::multimap<Cell, cv::Rect> m_blots;
};

} // namespace gridwright::pages
