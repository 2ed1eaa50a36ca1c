#include "model/nonogram/repair/regrade.h"

#include "model/nonogram/hints/sweeps.h"
#include "model/nonogram/repair/line_repair.h"
#include "model/nonogram/solver/quick_check.h"
#include "model/nonogram/solver/swap.h"

// Moving a picture to a grade. One change seldom alters the grade, so the search climbs a finer measure that
// lies behind it: the average sweep for a picture that line logic solves, and above all of those, the work
// that a check needs.
//
// The climb starts from the picture, made line-solvable first if it is ambiguous or needs deeper logic than
// the target. Each step tries a sample of the changes that the drawing allows, and makes those that gain most
// for how much they show. The picture stays unique and never passes the target. A climb that has used up its
// changes starts again with other samples, until a fixed amount of work is done. One that arrives takes back
// what it can do without.

namespace gridwright {

using namespace solver;

namespace {

constexpr int largestSample = 250;
constexpr int smallestSample = 15;
constexpr std::size_t mostChangesPerStep = 8;
constexpr std::int64_t workOfSweepsPerCell = 4;
constexpr std::int64_t mostWorkOfACheck = 3'000'000;
constexpr std::int64_t workToShorten = 1'000'000;
constexpr int cellsPerChange = 20;
constexpr int changesInAnyPicture = 4;

struct Hardness
{
    Grade grade;
    double measure; ///< Grows with the grade, and within it.
};

struct Move
{
    Change change;
    Hardness after;
    double worth; ///< The gain towards the target, for how much the change shows.
};

/// A small picture has few changes to try.
std::int64_t workToRegrade(QSize size)
{
    constexpr std::int64_t perCell = 400'000;
    constexpr std::int64_t most = 200'000'000;
    return std::min(most, perCell * size.width() * size.height());
}

Verdict::Logic logicOf(Grade grade)
{
    return grade <= Grade::Medium ? Verdict::Logic::Line
           : grade == Grade::Hard ? Verdict::Logic::Lookahead
                                  : Verdict::Logic::Search;
}

class Regrader
{
public:
    Regrader(const RepairRequest &request, Grade target, std::int64_t work, const Stop &stop)
        : m_search(request, ShapeConstraint::Symmetry, RepairStyle::Fewest, stop, request.seed),
          m_target(target), m_work(work)
    {
        m_draft.limitWork(work);
    }

    std::optional<Repair> run(const Progress &progress)
    {
        if (!hardness(m_target)) {
            repairGreedily(m_search);
            if (!m_search.best())
                return {};
            ChangeExchanger(m_search).trade(workToShorten);
            polish(m_search);
            m_draft.assign(m_search.best()->changes);
        }
        const std::vector<Change> start = m_draft.changes();
        while (!climb(progress)) {
            // Without a first step, every climb would end alike.
            if (m_draft.isStopped() || m_draft.changes() == start)
                return {};
            m_draft.assign(start);
            // A sample that holds nearly all changes would repeat the last climb.
            m_sample = m_search.random().between(smallestSample, largestSample / 3);
        }
        for (const Change change : m_draft.changes()) {
            if (!m_search.applyIfAllowed(m_draft.reversal(change.cell)))
                continue;
            if (const auto without = hardness(m_target); !without || without->grade != m_target)
                m_draft.apply(change);
        }
        Repair result = repairOf(m_draft.original(), m_draft.picture(), logicOf(m_target));
        result.finished = !m_draft.stop().requested();
        return result;
    }

private:
    /// Of the draft. Nothing unless the logic of the grade `deepest` proves it unique.
    std::optional<Hardness> hardness(Grade deepest)
    {
        constexpr double aboveAllSweeps = 1e6;
        if (m_draft.spend(workOfSweepsPerCell * std::ssize(m_draft.picture().values())))
            return {};
        const Stop &stop = m_draft.stop();
        const Clues clues = cluesOf(m_draft.picture(), m_draft.givens());
        const auto sweeps = measureSweeps(clues, false, stop);
        if (sweeps && sweeps->solves)
            return Hardness{sweeps->grade(), sweeps->average};
        if (!sweeps || deepest < Grade::Hard || (clues.givens.empty() && findSwap(m_draft.picture(), stop)))
            return {};
        const QuickCheck check = quickCheck(clues, true, mostWorkOfACheck, stop);
        m_draft.spend(check.work);
        const Grade grade = check.logic == Verdict::Logic::Search ? Grade::VeryHard : Grade::Hard;
        if (check.kind != Verdict::Kind::Unique || grade > deepest)
            return {};
        return Hardness{grade, aboveAllSweeps + static_cast<double>(check.work)};
    }

    /// Allowed changes of cells that are as they were, those that show least first.
    std::vector<Change> sampleChanges()
    {
        const Picture &picture = m_draft.picture();
        std::vector<Change> changes = m_draft.changesOf(m_draft.unlockedCells([&](Cell cell) {
            return picture[cell] == m_draft.original()[cell]
                   && sameInkNeighbourCount(picture, {cell, picture[cell]}) < neighbourCount;
        }));
        changes = m_search.sampleAllowed(std::move(changes), m_sample);
        std::ranges::stable_sort(changes, {}, [this](Change change) { return m_draft.blemishOf(change); });
        return changes;
    }

    /// Whether the draft has reached the target.
    bool climb(const Progress &progress)
    {
        const Picture start = m_draft.picture();
        const std::size_t mostChanges = changesInAnyPicture + start.values().size() / cellsPerChange;
        std::optional<Hardness> now = hardness(m_target);
        while (now && now->grade != m_target) {
            const std::size_t made = differingCells(start, m_draft.picture()).size();
            if (made >= mostChanges)
                return false;
            if (progress)
                progress(std::min(1.0, static_cast<double>(m_draft.work()) / static_cast<double>(m_work)));
            now = step(*now, std::min(mostChanges - made, mostChangesPerStep));
        }
        return now.has_value();
    }

    /// Makes the change, and tells what that is worth. Nothing if the picture is then not unique or past the
    /// target.
    std::optional<Move> make(Change change, Hardness now)
    {
        const bool goesUp = now.grade < m_target;
        const int blemish = m_draft.blemishOf(change);
        m_draft.apply(change);
        const auto after = hardness(m_target);
        if (!after || (after->grade != m_target && (after->grade < m_target) != goesUp))
            return {};
        return Move{change, *after, (after->measure - now.measure) * (goesUp ? 1 : -1) / (1 + blemish)};
    }

    /// Makes the best of a sample of changes, even if it loses ground, and the next best while they are worth
    /// nearly as much. Nothing if there is none.
    std::optional<Hardness> step(Hardness now, std::size_t most)
    {
        constexpr double nearly = 0.6;
        std::vector<Move> moves;
        for (const Change change : sampleChanges()) {
            const auto move = make(change, now);
            if (move && move->after.grade == m_target)
                return move->after;
            m_draft.apply(m_draft.reversal(change.cell));
            if (move)
                moves.push_back(*move);
        }
        if (moves.empty())
            return {};
        std::ranges::stable_sort(moves, std::greater(), &Move::worth);
        m_draft.apply(moves.front().change);
        now = moves.front().after;
        for (const Move &next : std::span(moves).first(std::min(most, moves.size())).subspan(1)) {
            const Cell cell = next.change.cell;
            if (m_draft.picture()[cell] != m_draft.original()[cell] || !m_draft.allows(next.change))
                continue;
            const auto move = make(next.change, now);
            if (move && move->after.grade == m_target)
                return move->after;
            if (move && move->worth > nearly * std::abs(moves.front().worth))
                now = move->after;
            else
                m_draft.apply(m_draft.reversal(cell));
        }
        return now;
    }

    RepairSearch m_search;
    WorkingPicture &m_draft = m_search.draft();
    Grade m_target;
    std::int64_t m_work;
    int m_sample = largestSample;
};

/// Blurred noise, of which the highest share is inked.
Picture randomBlobs(QSize size, int blurs, double share, Random &random)
{
    Grid<double> heights(size);
    forEachCell(heights.area(), [&](Cell cell) { heights[cell] = random.unit() - 0.5; });
    for (int blur = 0; blur < blurs; ++blur) {
        const Grid<double> before = heights;
        forEachCell(heights.area(), [&](Cell cell) {
            for (const Cell next : cell.neighbours())
                heights[cell] += before[before.contains(next) ? next : cell];
        });
    }
    std::vector<double> sorted(heights.values().begin(), heights.values().end());
    const auto level = sorted.begin() + static_cast<int>((1 - share) * static_cast<double>(sorted.size()));
    std::ranges::nth_element(sorted, level);
    Picture picture(size);
    forEachCell(picture.area(), [&](Cell cell) { picture[cell] = heights[cell] >= *level ? 1 : 0; });
    return picture;
}

} // namespace

std::optional<Repair> regrade(const RepairRequest &request, Grade target, const Stop &stop,
                              const Progress &progress)
{
    // The climb's own checks are too brief for a hard picture that is at the target already.
    if (target >= Grade::Hard) {
        const Verdict verdict =
            checkPicture(request.picture, stop.within(usualTimeLimit / 2), {}, request.givens);
        if (verdict.kind == Verdict::Kind::Unique && verdict.logic == logicOf(target))
            return Repair{.outcome = Repair::Outcome::Repaired,
                          .finished = true,
                          .picture = request.picture,
                          .logic = verdict.logic};
    }
    return Regrader(request, target, workToRegrade(request.picture.size()), stop).run(progress);
}

std::optional<Picture> randomPuzzle(QSize size, Grade grade, int seed, const Stop &stop)
{
    constexpr int attempts = 12;
    // Large, full shapes are easy, so the blobs start near the grade.
    constexpr std::array inkedShares{0.64, 0.54, 0.46, 0.42, 0.38};
    const int side = std::min(size.width(), size.height());
    const int blurs = 1 + std::min(side * side / (grade <= Grade::Easy ? 100 : 200), 100);
    Random random(seed);
    for (int attempt = 0; attempt < attempts && !size.isEmpty() && !stop.requested(); ++attempt) {
        const double share = inkedShares.at(numberOf(grade) - 1) + 0.1 * (random.unit() - 0.5);
        const RepairRequest request{.picture = randomBlobs(size, blurs, share, random), .seed = seed};
        if (auto result = Regrader(request, grade, workToRegrade(size) / 4, stop).run({}))
            return std::move(result->picture);
    }
    return {};
}

} // namespace gridwright
