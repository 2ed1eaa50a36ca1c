#include "model/nonogram/pages/clue_guesses.h"

#include "model/base/limits.h"

namespace gridwright::pages {

namespace {

constexpr std::size_t mostGuessesOfLine = 40;
/// Of taking a word for a stain, between the numbers of a clue and beyond them.
constexpr float stainCost = 8;
constexpr float clutterCost = 5;
constexpr float overlookingCost = 5;
/// A word that reads for less is more than a stain.
constexpr float legibleCost = 2.5;
/// Of taking digits that touch for two numbers.
constexpr float touchingCost = 3;
/// Of going against the spacing, for each digit's height that it lies from the limit.
constexpr float spacingCost = 40;
constexpr float highestSpacingCost = 12;

/// From one digit to the next, in heights of a digit. A 1 is narrow, but most fonts give it the usual room.
float spacingOf(const Word &left, const Word &right, int digitHeight)
{
    const auto half = [&](const Word &word) {
        const auto digits = word.guesses.empty() ? 1 : word.guesses.front().digits.size();
        return static_cast<float>(word.box.width) / static_cast<float>(2 * digits);
    };
    return (static_cast<float>(right.box.x - left.box.br().x) + half(left) + half(right))
           / static_cast<float>(digitHeight);
}

/// What a clue has to fit into.
struct Room
{
    int length = 0;
    bool needsGaps = true;

    bool holds(const Clue &clue) const { return (needsGaps ? minimumLength(clue) : totalOf(clue)) <= length; }
};

void keepLikeliestClues(LineGuesses &guesses, Room room)
{
    keepLikeliest(guesses, mostGuessesOfLine, &ClueGuess::clue,
                  [room](const ClueGuess &guess) { return room.holds(guess.clue); });
}

/// The costs of the two ways in which a digit can follow another.
struct Link
{
    float sameNumber = std::numeric_limits<float>::infinity();
    float newNumber = 0;
};

LineGuesses withDigit(const LineGuesses &guesses, int digit, cv::Rect box, Link link)
{
    LineGuesses longer;
    for (const ClueGuess &guess : guesses) {
        // A 0 stands only for an empty line.
        const bool followsZero = !guess.clue.empty() && guess.clue.back().length == 0;
        if (!followsZero && (digit > 0 || guess.clue.empty()) && std::isfinite(link.newNumber)) {
            ClueGuess &next = longer.emplace_back(guess);
            next.clue.push_back({digit});
            next.boxes.push_back(box);
            next.cost += link.newNumber;
        }
        if (!followsZero && !guess.clue.empty() && guess.clue.back().length < limits::pictureSide
            && std::isfinite(link.sameNumber)) {
            ClueGuess &next = longer.emplace_back(guess);
            next.clue.back().length = 10 * next.clue.back().length + digit;
            next.boxes.back() |= box;
            next.cost += link.sameNumber;
        }
    }
    return longer;
}

/// In running text, digits that are spaced less than `spacingLimit` are likely to be one number.
LineGuesses guessLine(const ClueBand &band, int line, Room room, float spacingLimit = 0)
{
    const std::vector<Word> &words = band.lines[line];
    const Link withinWord{0, band.isRunningText ? touchingCost : std::numeric_limits<float>::infinity()};
    LineGuesses guesses(1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Word &word = words[index];
        Link link;
        if (band.isRunningText && index > 0) {
            const float excess =
                spacingCost * (spacingOf(words[index - 1], word, band.digitHeight) - spacingLimit);
            link = {std::max(excess, 0.0F), std::clamp(-excess, 0.0F, highestSpacingCost)};
        }
        LineGuesses longer = guesses;
        for (ClueGuess &guess : longer) {
            guess.cost += guess.clue.empty() && index + 1 < words.size() ? clutterCost : stainCost;
            ++guess.stains;
            guess.omitsNumber |= !word.guesses.empty() && word.guesses.front().cost < legibleCost;
        }
        for (const DigitGuess &reading : word.guesses) {
            LineGuesses read = guesses;
            for (bool isFirst = true; const char digit : reading.digits) {
                read =
                    withDigit(read, digit - '0', word.box, std::exchange(isFirst, false) ? link : withinWord);
                keepLikeliestClues(read, room);
            }
            for (ClueGuess &guess : read) {
                guess.cost += reading.cost;
                longer.push_back(std::move(guess));
            }
        }
        keepLikeliestClues(longer, room);
        guesses = std::move(longer);
    }
    for (ClueGuess &guess : guesses) {
        if (totalOf(guess.clue) == 0)
            guess = {.cost = guess.cost, .omitsNumber = guess.omitsNumber, .stains = guess.stains};
    }
    keepLikeliestClues(guesses, room);
    return guesses;
}

/// No spacing is right for every font. So digits are joined, the closest first, as long as that brings the
/// total of the rows nearer to that of the columns.
float spacingLimitOf(const ClueBand &rows, int length, int columnTotal)
{
    std::vector<std::pair<float, int>> joins; // With what each adds to the total.
    int total = 0;
    for (const std::vector<Word> &words : rows.lines) {
        const auto valueOf = [](const Word &word) {
            return word.guesses.empty() ? 0 : word.guesses.front().digits.left(3).toInt();
        };
        for (std::size_t index = 0; index < words.size(); ++index) {
            const int value = valueOf(words[index]);
            total += value <= length ? value : value / 100 + value / 10 % 10 + value % 10;
            const int tens = index > 0 ? valueOf(words[index - 1]) : 0;
            if (tens > 0 && value < 10 && 10 * tens + value <= length)
                joins.emplace_back(spacingOf(words[index - 1], words[index], rows.digitHeight), 9 * tens);
        }
    }
    std::ranges::sort(joins);
    constexpr float beyondAll = 0.3F;
    float limit = joins.empty() ? 0 : joins.front().first - beyondAll;
    double best = std::abs(total - columnTotal);
    for (std::size_t index = 0; index < joins.size(); ++index) {
        total += joins[index].second;
        const float next =
            index + 1 < joins.size() ? joins[index + 1].first : joins[index].first + 2 * beyondAll;
        // A clear step in the spacing outweighs a misread number.
        const double miss =
            std::abs(total - columnTotal) - 40 * std::min(next - joins[index].first, beyondAll) + 6;
        if (miss < best) {
            best = miss;
            limit = (joins[index].first + next) / 2;
        }
    }
    return limit;
}

void addGuesses(LineGuesses &own, LineGuesses others, int length)
{
    // A reading that overlooks a number pays nothing for it, and must not gain by that.
    const auto digitsOf = [](const LineGuesses &guesses) {
        const Clue &clue = guesses.front().clue;
        return std::ssize(clue) + std::ranges::count_if(clue, [](Run run) { return run.length > 9; });
    };
    const auto surplus = static_cast<float>(digitsOf(own) - digitsOf(others));
    for (ClueGuess &guess : surplus > 0 ? others : own) {
        guess.cost += std::abs(surplus) * overlookingCost;
        guess.omitsNumber |= surplus != 0;
    }
    std::ranges::move(others, std::back_inserter(own));
    keepLikeliestClues(own, {length, false});
}

} // namespace

int PuzzleGuesses::inkCount() const
{
    int count = 1;
    for (const auto &[line, guesses] : lines) {
        for (const ClueGuess &guess : guesses) {
            for (const Run run : guess.clue)
                count = std::max<int>(count, run.ink);
        }
    }
    return count;
}

int PuzzleGuesses::imbalance() const
{
    std::map<Ink, int> excesses;
    for (const auto &[line, guesses] : lines) {
        for (const Run run : guesses.front().clue)
            excesses[run.ink] += line.axis == Axis::Row ? run.length : -run.length;
    }
    int sum = 0;
    for (const auto &[ink, excess] : excesses)
        sum += std::abs(excess);
    return sum;
}

void PuzzleGuesses::add(const PuzzleGuesses &other)
{
    for (auto &[line, guesses] : lines)
        addGuesses(guesses, other[line], lineLength(size, line.axis));
}

PuzzleGuesses guessClues(const ClueBand &rows, const ClueBand &columns, bool mayHaveColors)
{
    const QSize size(static_cast<int>(columns.lines.size()), static_cast<int>(rows.lines.size()));
    PuzzleGuesses guesses{size};
    int columnTotal = 0;
    for (Line line{Axis::Column}; line.index < size.width(); ++line.index) {
        guesses.lines[line] = guessLine(columns, line.index, {size.height(), !mayHaveColors});
        columnTotal += totalOf(guesses[line].front().clue);
    }
    const float spacingLimit = rows.isRunningText ? spacingLimitOf(rows, size.width(), columnTotal) : 0;
    for (Line line{Axis::Row}; line.index < size.height(); ++line.index)
        guesses.lines[line] = guessLine(rows, line.index, {size.width(), !mayHaveColors}, spacingLimit);
    return guesses;
}

PuzzleGuesses withInks(PuzzleGuesses puzzle, const std::function<Ink(cv::Rect)> &inkOf)
{
    for (auto &[line, guesses] : puzzle.lines) {
        for (ClueGuess &guess : guesses) {
            for (std::size_t index = 0; index < guess.clue.size(); ++index)
                guess.clue[index].ink = inkOf(guess.boxes[index]);
        }
        const float worst = guesses.back().cost;
        keepLikeliestClues(guesses, {lineLength(puzzle.size, line.axis)});
        if (guesses.empty())
            guesses.push_back({.cost = worst + stainCost, .omitsNumber = true});
    }
    return puzzle;
}

} // namespace gridwright::pages
