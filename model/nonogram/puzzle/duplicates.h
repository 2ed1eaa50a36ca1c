#pragma once

#include "model/grid/lines.h"
#include "model/nonogram/puzzle/clues.h"

#include <QMultiHash>

namespace gridwright {

/// Whether they have one size, and most of their lines the same clue, as after an edit.
inline bool mostCluesMatch(const Clues &first, const Clues &second)
{
    if (first.size() != second.size())
        return false;
    const std::vector<Line> lines = allLines(first.size());
    return 2 * std::ranges::count_if(lines, [&](Line line) { return first[line] == second[line]; })
           > std::ssize(lines);
}

/// Finds puzzles whose clues are those of an earlier one.
class DuplicateFinder
{
public:
    /// The number, from 0, of the first equal clues that were added. `clues` must outlive the finder, and
    /// `hash` is their hashOfRuns().
    std::optional<int> add(const Clues &clues, size_t hash)
    {
        const int number = m_count++;
        for (auto [each, last] = m_firsts.equal_range(hash); each != last; ++each) {
            if (*each->first == clues)
                return each->second;
        }
        m_firsts.insert(hash, {&clues, number});
        return std::nullopt;
    }

private:
    QMultiHash<size_t, std::pair<const Clues *, int>> m_firsts;
    int m_count = 0;
};

} // namespace gridwright
