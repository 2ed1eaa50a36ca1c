#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/clues.h"

namespace gridwright::solver {

/// The different solutions that the stages have found so far. Two are all that a verdict needs.
class Solutions
{
public:
    /// `clues` must outlive this.
    Solutions(const Clues &clues, Stop stop) : m_clues(clues), m_stop(std::move(stop)) {}

    /// Keeps the picture if it is new and really has the clues. The first one is at once searched for a
    /// swap that gives a second.
    void offer(const Picture &picture);

    bool isEmpty() const { return m_pictures.empty(); }
    bool areEnough() const { return m_pictures.size() >= 2; }
    const Picture &first() const { return m_pictures.front(); }
    std::vector<Picture> take() { return std::move(m_pictures); }

private:
    const Clues &m_clues;
    Stop m_stop;
    std::vector<Picture> m_pictures;
};

} // namespace gridwright::solver
