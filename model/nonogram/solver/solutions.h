#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/clues.h"

#include <deque>

namespace gridwright::solver {

/// The different solutions that the stages have found so far. Two are all that a verdict needs.
class Solutions
{
public:
    /// `clues` must outlive this.
    Solutions(const Clues &clues, Stop stop, std::size_t wanted = 2)
        : m_clues(clues), m_stop(std::move(stop)), m_wanted(wanted)
    {}

    /// Keeps the picture if it is new and really has the clues. The first one is at once searched for a
    /// swap that gives a second.
    void offer(const Picture &picture);

    bool isEmpty() const { return m_pictures.empty(); }
    bool areEnough() const { return m_pictures.size() >= m_wanted; }
    const Picture &first() const { return m_pictures.front(); }
    const std::deque<Picture> &all() const { return m_pictures; }
    std::vector<Picture> take()
    {
        return {std::move_iterator(m_pictures.begin()), std::move_iterator(m_pictures.end())};
    }

private:
    const Clues &m_clues;
    Stop m_stop;
    std::size_t m_wanted;
    std::deque<Picture> m_pictures; ///< References to the first stay valid.
};

} // namespace gridwright::solver
