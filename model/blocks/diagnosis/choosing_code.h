#pragma once

#include "model/blocks/rules/mistake.h"
#include "model/judge/code_outline.h"

#include <map>
#include <span>

namespace gridwright {

/// The code that ran while a program chose a group. Its boards do not show which part of that is at fault,
/// but the kind of wrong choice does, and each part is known by what it does and how often.
class ChoosingCode
{
public:
    enum class Job {
        Starting,  ///< Deciding where to search from.
        Flooding,  ///< Collecting a group's blocks.
        Unmarking, ///< Freeing the rainbows for the next search.
        Counting,  ///< Deciding whether it is large enough.
        CountingRainbows,
        Anchoring,
        Comparing,
        Scoring,
    };

    /// The outline must outlive it.
    ChoosingCode(std::span<const int> lines, const CodeOutline &outline);

    /// Whether these lines include a search for groups.
    bool searchesIn(std::span<const int> lines) const;
    /// Whether a line that ran looks like the code for one of the jobs.
    bool hasLineFor(const std::vector<Job> &jobs) const;
    bool hasRunIn(LineRange lines) const
    {
        return m_counts.lower_bound(lines.first) != m_counts.upper_bound(lines.last);
    }
    /// The stretch of at most 30 lines that does most of these jobs, with `besides` if it can. Nothing if no
    /// line ran.
    std::optional<LineRange> stretchFor(const std::vector<Job> &jobs, LineRange besides = {}) const;

private:
    double weightOf(int line, Job job) const;

    const CodeOutline &m_outline;
    std::map<int, int> m_counts;
    int m_neighbourLine = 0;   ///< It steps from a block to the next.
    LineRange m_flood;         ///< The loop or the recursion around that.
    LineRange m_search;        ///< With what it does before and after.
    std::vector<int> m_starts; ///< The lines that lead into it.
};

/// Of several mistakes, only those count that show on this board.
std::vector<ChoosingCode::Job> jobsSpoiledBy(const std::vector<KnownMistake> &mistakes, const Blocks &board);

/// The stretch of at most 30 lines with the most weight, without the light lines at its ends.
std::optional<LineRange> heaviestLineRange(const std::map<int, double> &weights);

} // namespace gridwright
