#pragma once

#include "model/base/random.h"
#include "model/nonogram/solver/board.h"
#include "model/nonogram/solver/lanes.h"

namespace gridwright::solver {

/// Belief propagation: each line weighs its arrangements by what the crossing lines believe of its cells,
/// and tells them the result. It proves nothing, but its likeliest picture is often a solution or near one.
class Beliefs
{
public:
    struct Guess
    {
        Picture picture;
        std::int64_t work = 0;
    };

    /// The board has been propagated. It is not used afterwards, so guessing can have a thread of its own.
    explicit Beliefs(const Board &board);

    /// Hardens beliefs with random leanings into a picture. The pull reaches strength 1 after `sweeps`.
    Guess guess(int sweeps, Random &random, const std::function<bool()> &isStopped);

private:
    /// An ink of an open cell, other than its lowest. All odds are relative to that lowest ink.
    struct Option
    {
        Cell cell;
        Ink ink;
        Ink lowestInk;
        std::array<Lanes, 2> odds{}; ///< What the cell's row and column say.
        Lanes leaning = 1;           ///< Random, and fixed during a guess.
        Lanes bias = 1;              ///< The leaning, and the pull of what the cell believes.
    };

    struct RunModel
    {
        Run run;
        std::vector<int> starts;
        int offset; ///< Of its first start in m_forward and m_backward.
    };

    struct LineModel
    {
        Line line;
        Clue clue;
        std::vector<RunModel> runs;
        /// For each boundary, how many cells before it cannot be background. No gap spans a change.
        std::vector<int> blocked;
        std::vector<int> options;
        int work = 0;
    };

    LineModel modelOf(const Board &board, Line line, std::vector<int> options);
    void update(const LineModel &line);
    Lanes weighForward(const LineModel &line);
    Lanes weighBackward(const LineModel &line);
    void harden(double strength);
    Picture likeliest(int lane) const;
    int brokenLines(const Picture &picture, int most) const;

    Picture m_lowestInks;
    int m_inkCount;
    std::vector<Option> m_options;
    std::vector<LineModel> m_lines;

    // Scratch space for one line.
    std::vector<Lanes> m_weights; ///< By ink, then cell.
    std::vector<Lanes> m_shares;  ///< Likewise: how likely the cell has the ink.
    std::vector<Lanes> m_lowestShares;
    std::vector<Lanes> m_forward;  ///< By run, then start: the weight of it and all before it.
    std::vector<Lanes> m_backward; ///< Likewise, of it and all after it.
};

} // namespace gridwright::solver
