#include "model/nonogram/puzzle/clues.h"

#include <algorithm>
#include <numeric>

namespace gridwright {

Clue clueOf(std::span<const Ink> cells)
{
    Clue clue;
    Ink previous = backgroundInk;
    for (const Ink ink : cells) {
        if (ink != backgroundInk && ink == previous)
            ++clue.back().length;
        else if (ink != backgroundInk)
            clue.push_back({1, ink});
        previous = ink;
    }
    return clue;
}

Clues cluesOf(const Picture &picture, Givens givens)
{
    for (Given &given : givens)
        given.ink = picture[given.cell];
    Clues clues{.givens = std::move(givens)};
    for (const Axis axis : axes) {
        for (int index = 0; index < lineCount(picture.size(), axis); ++index)
            clues.along(axis).push_back(clueOf(picture.line({axis, index})));
    }
    return clues;
}

bool isSolution(const Picture &picture, const Clues &clues)
{
    return picture.size() == clues.size() && cluesOf(picture, clues.givens) == clues;
}

bool isGiven(const Givens &givens, Cell cell)
{
    return std::ranges::binary_search(givens, cell, {}, &Given::cell);
}

size_t hashOfRuns(const Clues &clues)
{
    size_t hash = clues.rows.size();
    for (const Axis axis : axes) {
        for (const Clue &clue : clues.along(axis)) {
            for (const Run run : clue)
                hash = hash * 1'000'003 + (static_cast<size_t>(run.length) << 5) + run.ink;
            hash *= 31;
        }
    }
    return hash;
}

int minimumLength(const Clue &clue)
{
    int length = 0;
    Ink previous = backgroundInk;
    for (const Run run : clue) {
        length += run.length + (run.ink == previous ? 1 : 0);
        previous = run.ink;
    }
    return length;
}

int totalOf(const Clue &clue)
{
    return std::accumulate(clue.begin(), clue.end(), 0, [](int sum, Run run) { return sum + run.length; });
}

int totalOf(const std::vector<Clue> &clues)
{
    return std::accumulate(clues.begin(), clues.end(), 0,
                           [](int sum, const Clue &clue) { return sum + totalOf(clue); });
}

QString clueText(const Clue &clue, const ClueStyle &style)
{
    if (clue.empty())
        return style.empty.toString();
    QString text;
    for (const Run run : clue) {
        if (!text.isEmpty())
            text += style.separator;
        text += QString::number(run.length);
        if (style.inkLetters)
            text += inkLetter(run.ink);
    }
    return text;
}

QString judgeText(const Clues &clues, int inkCount)
{
    QString text;
    for (const Axis axis : axes) {
        if (axis == Axis::Column)
            text += u'\n';
        for (const Clue &clue : clues.along(axis)) {
            text += QString::number(clue.size());
            for (const Run run : clue) {
                text += u' ';
                text += QString::number(run.length);
                if (inkCount > 1)
                    text += inkLetter(run.ink);
            }
            text += u'\n';
        }
    }
    return text;
}

} // namespace gridwright
