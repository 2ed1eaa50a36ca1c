#include "model/nonogram/hints/line_rules.h"

#include "model/grid/lines.h"
#include "model/nonogram/hints/packing.h"
#include "model/nonogram/solver/logic.h"

#include <algorithm>

// Explaining a deduction in one line as a person would.
//
// The solver's line logic finds every cell that the line settles, but gives no reason. People use a handful
// of named rules, such as overlap or a gap that is too small, which give reasons but miss some cells. We
// use both: the solver says what is true, and each rule only points at the cells that it can explain. So a
// hint never marks a wrong cell, and since the last rule is "all arrangements agree", no deduction is
// missed.
//
// Most rules read each run's leftmost and rightmost place (packing.cpp). These are computed twice: exactly,
// and loosely, as at a glance, where filled cells in the middle of the line need not be covered. An overlap
// that shows in the loose places is the plain one that beginners know. One that shows only in the exact
// places depends on the filled cells, and gets a harder rule that says so.
//
// The easiest rule that settles a new cell wins, and among its uses the one that settles most.

namespace gridwright {

namespace {

enum class Wanted { Easiest, All };

/// Finds reasons for the cells that the solver has settled. A rule only chooses among the solver's findings,
/// so no rule can be unsound.
class Explainer
{
public:
    Explainer(Line line, const Clue &clue, std::span<const InkSet> cells, std::span<const InkSet> solved,
              Wanted wanted)
        : m_line(line), m_clue(clue), m_cells(cells), m_solved(solved), m_wanted(wanted),
          m_whole{0, static_cast<int>(cells.size()) - 1}
    {}

    /// Several may explain the same cell. Harder ones are left out where easier ones are all that is wanted.
    std::vector<LineDeduction> reasons()
    {
        wholeLine();
        if (!m_reasons.empty())
            return std::move(m_reasons);

        m_places = *placesOf(m_clue, m_cells);
        m_loosePlaces = *placesOf(m_clue, loosened());
        for (const RunPlaces &loose : m_loosePlaces) {
            // Places that leave out the run's own block would puzzle the player.
            if (const RunPlaces &exact = m_places[loose.run]; hasNews(sharedBy(loose)))
                overlap(exact.block ? exact : loose, Rule::Overlap);
        }
        if (isTooHard(Rule::Edge))
            return std::move(m_reasons);

        for (const RunPlaces &places : m_places)
            overlap(places, !places.block ? Rule::Squeezed : isAtEdge(places) ? Rule::Edge : Rule::Anchored);
        for (int position = 0; position <= m_whole.last;) {
            const Span same = blockAround(m_cells, position);
            if (isFilled(m_cells[position]))
                block(same);
            position = same.last + 1;
        }
        gaps();
        outOfReach();
        consider({.rule = Rule::Arrangements}, {m_whole});
        return std::move(m_reasons);
    }

private:
    enum class Take { Anything, Crosses };

    bool isTooHard(Rule rule) const
    {
        return m_wanted == Wanted::Easiest && !m_reasons.empty() && m_reasons.back().rule < rule;
    }

    bool isNew(int position) const
    {
        return m_whole.contains({position, position}) && !m_cells[position].isSettled()
               && m_solved[position].isSettled();
    }

    bool hasNews(Span span) const
    {
        while (span.first <= span.last && !isNew(span.first))
            ++span.first;
        return span.first <= span.last;
    }

    /// Keeps the deduction if it settles cells in `spans`.
    void consider(LineDeduction deduction, std::initializer_list<Span> spans, Take take = Take::Anything)
    {
        if (isTooHard(deduction.rule))
            return;
        deduction.line = m_line;
        for (const Span span : spans) {
            for (int position = span.first; position <= span.last; ++position) {
                if (isNew(position) && (take == Take::Anything || isCrossed(m_solved[position])))
                    deduction.findings.push_back({m_line.cell(position), m_solved[position]});
            }
        }
        if (!deduction.findings.empty())
            m_reasons.push_back(std::move(deduction));
    }

    void wholeLine()
    {
        if (m_clue.empty())
            return consider({.rule = Rule::EmptyLine}, {m_whole});

        Span room = m_whole;
        while (isCrossed(m_cells[room.first]))
            ++room.first;
        while (isCrossed(m_cells[room.last]))
            --room.last;
        const int inked = totalOf(m_clue);
        if (std::ranges::count_if(m_cells, isFilled) == inked)
            consider({.rule = Rule::FinishedLine}, {m_whole});
        else if (minimumLength(m_clue) == room.length())
            consider({.rule = Rule::FullLine, .subject = room, .length = room.length()}, {room});
    }

    /// The line as a glance takes it in: crosses and the finished ends count, but no other filled
    /// cell has to be covered.
    std::vector<InkSet> loosened() const
    {
        Span middle = m_whole;
        for (int position = 0; m_cells[position].isSettled(); ++position) {
            if (isCrossed(m_cells[position]))
                middle.first = position;
        }
        for (int position = m_whole.last; m_cells[position].isSettled(); --position) {
            if (isCrossed(m_cells[position]))
                middle.last = position;
        }
        std::vector<InkSet> cells(m_cells.begin(), m_cells.end());
        for (int position = middle.first; position <= middle.last; ++position)
            cells[position] = cells[position].with(backgroundInk);
        return cells;
    }

    /// Whether the block is too near an end of the line for its run to fit in between.
    bool isAtEdge(const RunPlaces &places) const
    {
        const RunPlaces &loose = m_loosePlaces[places.run];
        const auto run = m_places.begin() + places.run;
        return (std::all_of(m_places.begin(), run, isFinished)
                && places.block->first <= loose.leftmost.last + 1)
               || (std::all_of(run + 1, m_places.end(), isFinished)
                   && places.block->last >= loose.rightmost.first - 1);
    }

    static Span sharedBy(const RunPlaces &places) { return {places.rightmost.first, places.leftmost.last}; }

    void overlap(const RunPlaces &places, Rule rule)
    {
        if (const Span shared = sharedBy(places); hasNews(shared))
            consider({.rule = rule, .runs = {places}, .subject = places.block}, {shared});
    }

    void block(Span block)
    {
        const Span before{block.first - 1, block.first - 1};
        const Span after{block.last + 1, block.last + 1};
        if (!isNew(before.first) && !isNew(after.first))
            return;
        const Ink ink = m_cells[block.first].first();
        const Span room =
            stretchAround(m_cells, block.first, [ink](InkSet inks) { return inks.contains(ink); });

        std::vector<RunPlaces> owners;
        auto run = std::ranges::lower_bound(m_places, block.last, {},
                                            [](const RunPlaces &places) { return places.rightmost.last; });
        for (; run != m_places.end() && run->leftmost.first <= block.first; ++run) {
            const auto [length, runInk] = m_clue[run->run];
            if (runInk == ink && length >= block.length() && length <= room.length())
                owners.push_back(*run);
        }
        const auto [shortest, longest] =
            std::ranges::minmax(owners, {}, [](const RunPlaces &places) { return places.leftmost.length(); });
        if (longest.leftmost.length() == block.length()) {
            if (owners.size() > 1)
                owners.clear();
            return consider({.rule = Rule::WholeRun, .runs = owners, .subject = block}, {before, after},
                            Take::Crosses);
        }

        const int least = shortest.leftmost.length();
        consider({.rule = Rule::AtLeast, .subject = block, .length = least},
                 {{room.last - least + 1, before.last}, {after.first, room.first + least - 1}});
        for (const int side : {-1, 1}) {
            const int between = side < 0 ? before.first : after.first;
            const int beyond = between + side;
            if (!m_whole.contains({beyond, beyond}) || m_cells[beyond] != InkSet::only(ink))
                continue;
            const int joined = block.length() + 1 + blockAround(m_cells, beyond).length();
            if (joined > longest.leftmost.length()) {
                consider({.rule = Rule::TooLong, .subject = block, .length = joined}, {{between, between}},
                         Take::Crosses);
            }
        }
    }

    void gaps()
    {
        for (int position = 0; position <= m_whole.last; ++position) {
            if (isCrossed(m_cells[position]))
                continue;
            const Span gap = stretchAround(m_cells, position, [](InkSet inks) { return !isCrossed(inks); });
            position = gap.last;
            if (!hasNews(gap) || std::ranges::any_of(m_cells.subspan(gap.first, gap.length()), isFilled))
                continue;
            if (const auto least = shortestRunFor(gap); least && *least > gap.length())
                consider({.rule = Rule::SmallGap, .subject = gap, .length = *least}, {gap});
        }
    }

    /// Among the runs that are tied to no block, and that the order of the clue lets into the gap.
    std::optional<int> shortestRunFor(Span gap) const
    {
        std::optional<int> least;
        for (const RunPlaces &places : m_places) {
            const int run = places.run;
            if (places.block || (run > 0 && m_places[run - 1].leftmost.last >= gap.last)
                || (run + 1 < std::ssize(m_places) && m_places[run + 1].rightmost.first <= gap.first)) {
                continue;
            }
            least = std::min(least.value_or(m_clue[run].length), m_clue[run].length);
        }
        return least;
    }

    void outOfReach()
    {
        for (int next = 0; next <= std::ssize(m_places); ++next) {
            const bool isLast = next == std::ssize(m_places);
            const Span between{next == 0 ? 0 : m_places[next - 1].rightmost.last + 1,
                               isLast ? m_whole.last : m_places[next].leftmost.first - 1};
            if (!hasNews(between))
                continue;
            const std::vector<RunPlaces> neighbours(m_places.begin() + std::max(next - 1, 0),
                                                    m_places.begin() + next + !isLast);
            consider({.rule = Rule::OutOfReach, .runs = neighbours, .subject = between}, {between});
        }
    }

    Line m_line;
    const Clue &m_clue;
    std::span<const InkSet> m_cells;
    std::span<const InkSet> m_solved;
    Wanted m_wanted;
    Span m_whole;
    std::vector<RunPlaces> m_places;
    std::vector<RunPlaces> m_loosePlaces;
    std::vector<LineDeduction> m_reasons;
};

/// Nothing if the line is broken.
std::optional<std::vector<LineDeduction>> reasonsFor(Line line, const Clue &clue,
                                                     std::span<const InkSet> cells, Wanted wanted)
{
    std::vector<InkSet> solved(cells.begin(), cells.end());
    if (!settleLine(clue, solved))
        return std::nullopt;
    if (std::ranges::count_if(solved, &InkSet::isSettled) == std::ranges::count_if(cells, &InkSet::isSettled))
        return std::vector<LineDeduction>();
    return Explainer(line, clue, cells, solved, wanted).reasons();
}

} // namespace

bool isBetterHint(const LineDeduction &first, const LineDeduction &second)
{
    if (first.rule != second.rule)
        return first.rule < second.rule;
    return first.findings.size() > second.findings.size();
}

LineHint lineHintOf(Line line, const Clue &clue, std::span<const InkSet> cells)
{
    auto reasons = reasonsFor(line, clue, cells, Wanted::Easiest);
    if (!reasons || reasons->empty())
        return {.broken = !reasons};
    return {.deduction = std::move(*std::ranges::min_element(*reasons, isBetterHint))};
}

std::optional<std::vector<LineDeduction>> deductionsOf(Line line, const Clue &clue,
                                                       std::span<const InkSet> cells)
{
    auto reasons = reasonsFor(line, clue, cells, Wanted::All);
    if (!reasons)
        return std::nullopt;
    std::ranges::stable_sort(*reasons, {}, &LineDeduction::rule);
    std::vector<char> isTaken(cells.size());
    for (LineDeduction &reason : *reasons)
        std::erase_if(reason.findings, [&](Finding each) {
            return std::exchange(isTaken[positionIn(line, each.cell)], 1) != 0;
        });
    std::erase_if(*reasons, [](const LineDeduction &each) { return each.findings.empty(); });
    return reasons;
}

} // namespace gridwright
