#include "model/nonogram/repair/repair.h"

#include "model/nonogram/repair/giving.h"
#include "model/nonogram/repair/line_repair.h"
#include "model/nonogram/repair/locks.h"
#include "model/nonogram/repair/unique_repair.h"

#include <QtConcurrentMap>

#include <cmath>
#include <deque>
#include <mutex>
#include <thread>

// The order of a repair's stages. A picture that already meets the goal is left alone. Next come the quick
// proofs that the locks allow no repair (locks.cpp), since a search would run until time is up. Then the
// picture is made line-solvable (line_repair.cpp), under all shape constraints at first, and under fewer each
// time that fails. If locks defeat even the unconstrained search and leave few pictures possible, all of
// those are tried, which settles the matter either way. The remaining time goes into shortening the repair,
// and for the goal "unique" most of it goes to unique_repair.cpp.
//
// A short repair of thin outlines is ragged. Unless the fewest changes are wanted, a second search looks for
// one that thickens the strokes instead (outlines.h), and the one that shows less is kept.
//
// Several searches run side by side, from different seeds. Sharing each gain would lead them all the same
// way, so each goes its own, and the best repair then borrows from the others. They count work and not time,
// so a repair that finishes is the same on every run with as many jobs.

namespace gridwright {

using namespace solver;

namespace {

constexpr double mostPicturesToEnumerate = 70'000;
constexpr std::int64_t workBetweenMeetings = 200'000;
constexpr int meetingsForImport = 20;
constexpr std::int64_t workBeforeSmoothing = 3'000'000;
// A spike shows as much as several changes that blend in, and a few of them make a repair ragged.
constexpr int changesPerSpike = 8;
constexpr int fewestRaggedSpikes = 5;
constexpr Seconds timeBetweenProposals(0.05);

bool changesTooMuch(const Repair &repair)
{
    return 10 * repair.changed.size() > repair.picture.values().size();
}

int spikesOf(const Repair &repair)
{
    return countSpikes(repair.picture, repair.changed);
}

std::ptrdiff_t visibilityOf(const Repair &repair)
{
    return std::ssize(repair.changed) + std::ptrdiff_t{changesPerSpike} * spikesOf(repair);
}

/// Passes on the progress and the proposals of all searches.
class RepairReporter
{
public:
    RepairReporter(const RepairRequest &request, const Stop &stop, const Progress &progress)
        : m_request(request), m_stop(stop), m_progress(progress), m_time(stop.remaining())
    {}

    RepairSearch::Listener listener()
    {
        return {[this] { tick(); },
                [this](const Picture &picture, Verdict::Logic logic) { offer(picture, logic); }};
    }

private:
    void tick()
    {
        if (!m_progress || m_time <= Seconds(0))
            return;
        if (const std::unique_lock lock(m_mutex, std::try_to_lock); lock)
            m_progress(1 - m_stop.remaining() / m_time);
    }

    void offer(const Picture &picture, Verdict::Logic logic)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_request.improved || !m_pause.requested())
            return;
        const Repair proposal = repairOf(m_request.picture, picture, logic);
        if (proposal.changed.size() >= m_fewest)
            return;
        m_fewest = proposal.changed.size();
        m_pause = Stop().within(timeBetweenProposals);
        m_request.improved(proposal);
    }

    const RepairRequest &m_request;
    Stop m_stop;
    const Progress &m_progress;
    Seconds m_time;
    std::mutex m_mutex;
    Stop m_pause = Stop().within(Seconds(0));
    std::size_t m_fewest = std::numeric_limits<std::size_t>::max();
};

class Repairer
{
public:
    Repairer(const RepairRequest &request, const Stop &stop, const Progress &progress)
        : m_request(request), m_stop(stop), m_reporter(request, stop, progress)
    {}

    Repair run()
    {
        const bool isPossible = search();
        if (!best())
            return {.outcome = isPossible ? Repair::Outcome::OutOfTime : Repair::Outcome::Impossible,
                    .finished = !isPossible};
        Repair result = bestRepair();
        result.finished = result.changed.empty() || !(m_wasCutShort || m_stop.requested());
        return !result.finished && changesTooMuch(result) ? Repair() : result;
    }

private:
    struct Lane
    {
        template <typename... Arguments>
        explicit Lane(Arguments &&...arguments) : search(std::forward<Arguments>(arguments)...)
        {}

        RepairSearch search;
        ChangeExchanger trader{search};
        bool goesOn = true;
    };

    RepairSearch &lead() { return m_lanes.front().search; }
    WorkingPicture &draft() { return lead().draft(); }
    const std::optional<RepairSearch::Found> &best() { return lead().best(); }

    Repair bestRepair()
    {
        return repairOf(m_request.picture, draft().pictureWith(best()->changes), best()->logic);
    }

    void begin(ShapeConstraint constraint, RepairStyle style, int jobs)
    {
        constexpr int seedsPerRequest = 1024;
        m_lanes.clear();
        for (int lane = 0; lane < jobs; ++lane)
            m_lanes.emplace_back(m_request, constraint, style, m_stop,
                                 m_request.seed * seedsPerRequest + lane, m_reporter.listener());
    }

    void inEveryLane(const std::function<void(Lane &)> &work)
    {
        if (m_lanes.size() == 1)
            return work(m_lanes.front());
        QtConcurrent::blockingMap(m_lanes, work);
        if (std::ranges::any_of(m_lanes, [](const Lane &lane) { return !lane.search.best(); }))
            shareBest();
    }

    /// Afterwards, all have the best repair that any has found, with what is better in the others.
    void shareBest()
    {
        std::vector<Picture> repairs;
        for (Lane &lane : m_lanes) {
            if (lane.search.best())
                repairs.push_back(draft().pictureWith(lane.search.best()->changes));
            lead().learnFrom(lane.search);
        }
        for (const Picture &other : repairs)
            adoptShorterParts(lead(), other);
        for (Lane &lane : m_lanes)
            lane.search.learnFrom(lead());
    }

    /// False if no repair can exist.
    bool search()
    {
        begin(ShapeConstraint::None, RepairStyle::Fewest, 1);
        const auto open = draft().openCells();
        if (!open)
            return true;
        const bool mayMeetGoal = open->empty() || m_request.goal == RepairGoal::Unique;
        if (mayMeetGoal && reachesGoal(m_stop.within(m_stop.remaining() / 2)).value_or(false))
            return true;
        const bool hasLocks = !m_request.lockedCells.empty();
        if (hasLocks && locksForceASwap(draft().picture(), draft().inkCount(), draft().locked(), m_stop))
            return false;
        const bool mayBeLineSolvable =
            !hasLocks
            || !locksBlockLineLogic(draft().picture(), draft().inkCount(), draft().locked(), *open, m_stop);
        if (!mayBeLineSolvable && m_request.goal == RepairGoal::LineSolvable)
            return false;
        // Something to look at, since a constrained search that fails takes a while.
        if (m_request.improved) {
            if (RepairSearch quick(m_request, ShapeConstraint::MostShapes, RepairStyle::Fewest, m_stop,
                                   m_request.seed, m_reporter.listener());
                mayBeLineSolvable)
                repairCrudely(quick);
        }
        for (const ShapeConstraint constraint : {ShapeConstraint::Symmetry, ShapeConstraint::Shapes,
                                                 ShapeConstraint::MostShapes, ShapeConstraint::None}) {
            if (best() || m_stop.requested()
                || (constraint == ShapeConstraint::Symmetry && !Symmetry::of(m_request.picture).exists()))
                continue;
            if (!searchWith(constraint, mayBeLineSolvable))
                return false;
        }
        return true;
    }

    /// Likewise.
    bool searchWith(ShapeConstraint constraint, bool mayBeLineSolvable)
    {
        // Each search has its own copy of the picture and the board.
        constexpr std::ptrdiff_t mostCellsInAll = 4'000'000;
        begin(constraint, RepairStyle::Fewest,
              static_cast<int>(std::clamp<std::ptrdiff_t>(
                  mostCellsInAll / std::ssize(m_request.picture.values()), 1, m_request.jobs)));
        if (mayBeLineSolvable)
            inEveryLane([](Lane &lane) { repairGreedily(lane.search); });
        if (!best() && constraint == ShapeConstraint::None && !draft().isStopped() && enumerate())
            return best().has_value();
        if (m_request.goal == RepairGoal::LineSolvable) {
            if (m_request.style == RepairStyle::Smooth && constraint <= ShapeConstraint::Shapes) {
                shorten(m_stop, workBeforeSmoothing);
                if (best() && !m_wasCutShort && smoothen(constraint))
                    return true;
            }
            shorten(m_stop);
            polishBest();
            return true;
        }
        // A line-solvable picture is unique too, and far cheaper to test for.
        if (best())
            shorten(m_stop.within(m_stop.remaining() / 3));
        polishBest();
        return repairToUnique(lead());
    }

    /// Replaces the searches by smooth ones, if their repair is ragged and those find one that shows less.
    bool smoothen(ShapeConstraint constraint)
    {
        const Repair ragged = bestRepair();
        if (spikesOf(ragged) < fewestRaggedSpikes)
            return false;
        std::deque<Lane> fewest = std::move(m_lanes);
        begin(constraint, RepairStyle::Smooth, static_cast<int>(fewest.size()));
        inEveryLane([](Lane &lane) { repairGreedily(lane.search); });
        if (best())
            shorten(m_stop);
        polishBest();
        const auto flawOf = [this](const Repair &repair) {
            return m_request.isImport ? spikesOf(repair) : visibilityOf(repair);
        };
        if (best() && flawOf(bestRepair()) < flawOf(ragged)
            && !(m_wasCutShort && changesTooMuch(bestRepair())))
            return true;
        m_lanes = std::move(fewest);
        return false;
    }

    void polishBest()
    {
        if (best())
            polish(lead());
    }

    void shorten(const Stop &stop, std::int64_t mostWork = std::numeric_limits<std::int64_t>::max())
    {
        // Part of the time is kept for the looks.
        const Stop trading = stop.within(stop.remaining() * 0.95);
        for (int meetings = 0;
             std::ranges::any_of(m_lanes, &Lane::goesOn) && !m_wasCutShort && draft().work() < mostWork;
             ++meetings) {
            if (m_request.isImport && best() && meetings >= meetingsForImport)
                break;
            inEveryLane([](Lane &lane) { lane.goesOn = lane.trader.trade(workBetweenMeetings); });
            m_wasCutShort = best() ? trading.requested() : stop.requested();
        }
        shareBest();
    }

    /// Records the draft if it does. Nothing if that is not known in time.
    std::optional<bool> reachesGoal(const Stop &stop)
    {
        if (m_request.goal == RepairGoal::LineSolvable) {
            const auto open = draft().openCells();
            if (open && open->empty())
                lead().record(Verdict::Logic::Line);
            return open ? std::optional(open->empty()) : std::nullopt;
        }
        const Verdict verdict = checkPicture(draft().picture(), stop, {}, m_request.givens);
        if (verdict.kind == Verdict::Kind::Unique)
            lead().record(verdict.logic);
        return verdict.kind == Verdict::Kind::Undecided
                   ? std::nullopt
                   : std::optional(verdict.kind == Verdict::Kind::Unique);
    }

    /// Tries every picture that the locks allow, if those are few. Tells whether it has.
    bool enumerate()
    {
        const std::vector<Cell> cells = draft().unlockedCells([](Cell) { return true; });
        const int inks = draft().inkCount() + 1;
        if (std::pow(inks, cells.size()) > mostPicturesToEnumerate)
            return false;
        draft().assign({});
        for (bool hasWrapped = false; !hasWrapped;) {
            const bool mayWin = !best() || draft().changeCount() <= std::ssize(best()->changes);
            if (mayWin && !reachesGoal(m_stop).has_value())
                return false;
            lead().report();
            // Counts, with the cells as digits.
            hasWrapped = std::ranges::all_of(cells, [&](Cell cell) {
                draft().apply({cell, static_cast<Ink>((draft().picture()[cell] + 1) % inks)});
                return draft().picture()[cell] == draft().original()[cell];
            });
        }
        return true;
    }

    const RepairRequest &m_request;
    Stop m_stop;
    RepairReporter m_reporter;
    std::deque<Lane> m_lanes;
    bool m_wasCutShort = false;
};

Repair repairByGivens(const RepairRequest &request, const Stop &stop)
{
    const Clues clues = cluesOf(request.picture, request.givens);
    std::vector<std::optional<Givens>> found(request.jobs);
    QtConcurrent::blockingMap(found, [&](std::optional<Givens> &each) {
        each = chooseGivens(clues, request.picture, stop,
                            request.seed * request.jobs + static_cast<int>(&each - found.data()));
    });
    std::erase(found, std::nullopt);
    if (found.empty())
        return {};
    Givens fewest = **std::ranges::min_element(found, {}, [](const auto &each) { return each->size(); });
    return {.outcome = Repair::Outcome::Repaired,
            .finished = fewest.empty() || !stop.requested(),
            .picture = request.picture,
            .givens = std::move(fewest)};
}

} // namespace

Puzzle Repair::appliedTo(Puzzle puzzle) const
{
    Givens all = puzzle.clues.givens;
    all.insert(all.end(), givens.begin(), givens.end());
    std::ranges::sort(all);
    puzzle.clues = cluesOf(picture, std::move(all));
    puzzle.picture = picture;
    puzzle.disputedPicture.reset();
    return puzzle;
}

RepairRequest RepairRequest::of(const Puzzle &puzzle, Picture solution, RepairGoal goal)
{
    return {std::move(solution), puzzle.palette.inkCount(), puzzle.lockedCells, goal, puzzle.clues.givens};
}

Repair repair(const RepairRequest &request, const Stop &stop, const Progress &progress)
{
    Repair result = request.goal == RepairGoal::ByGivens ? repairByGivens(request, stop)
                                                         : Repairer(request, stop, progress).run();
    if (progress)
        progress(1);
    return result;
}

} // namespace gridwright
