#include "model/nonogram/editing/live_fixes.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/repair/live_repair.h"

#include <QThread>

namespace gridwright {

namespace {

constexpr Seconds timeForSmallFix(1);
constexpr Seconds timeForAlternative(2);
/// On a larger picture, looking after every stroke would compete with the painting.
constexpr std::size_t mostCellsForLiveFixes = 40'000;

bool isUnique(const LiveCheck &check)
{
    return check.verdict() && check.verdict()->kind == Verdict::Kind::Unique;
}

bool changesSomething(const Repair &repair)
{
    return repair.outcome == Repair::Outcome::Repaired && !(repair.changed.empty() && repair.givens.empty());
}

} // namespace

LiveFixes::LiveFixes(PuzzleDocument &document, QObject *parent) : QObject(parent), m_document(document)
{
    m_afterEdit.setSingleShot(true);
    connect(&m_afterEdit, &QTimer::timeout, this, &LiveFixes::lookForSmallFix);
    connect(&document, &PuzzleDocument::puzzleChanged, this, &LiveFixes::startOver);
    connect(&document, &PuzzleDocument::solutionShown, this, &LiveFixes::startOver);
    connect(&document.picture(), &PictureModel::paletteChanged, this, &LiveFixes::startOver);
    connect(&document.locks(), &CellModel::cellsChanged, this, &LiveFixes::startOver);
    for (CellModel *model : std::array<CellModel *, 2>{&document.picture(), &document.locks()})
        connect(model, &CellModel::committing, this, &LiveFixes::startOver);
    // A puzzle that is hard on purpose needs no fix.
    connect(&document.check(), &LiveCheck::changed, this, [this] {
        if (isUnique(m_document.check()))
            dismiss();
    });
}

const Repair *LiveFixes::fix(FixKind kind) const
{
    const std::optional<Repair> &found = m_fixes.at(static_cast<std::size_t>(kind));
    return found ? &*found : nullptr;
}

void LiveFixes::setLive(bool live)
{
    if (std::exchange(m_isLive, live) != live)
        startOver();
}

void LiveFixes::dismiss()
{
    m_afterEdit.stop();
    m_background.cancel();
    m_searcher.cancel();
    m_fixes = {};
    if (std::exchange(m_state, State::Idle) != State::Idle)
        emit changed();
}

void LiveFixes::startOver()
{
    dismiss();
    m_timeLimit = usualTimeLimit;
    if (m_isLive)
        m_afterEdit.start();
}

RepairRequest LiveFixes::request() const
{
    return RepairRequest::of(m_document.puzzle(), m_document.picture().cells(), RepairGoal::LineSolvable);
}

void LiveFixes::lookForSmallFix()
{
    if (m_document.unsolved() || m_document.picture().hasStroke() || m_document.locks().hasStroke()
        || m_document.picture().cells().values().size() > mostCellsForLiveFixes
        || isUnique(m_document.check()))
        return;
    m_background.start(
        [request = request(), last = m_last](const JobRunner::Context &job) {
            return liveRepair(request, last, job.stop.within(timeForSmallFix));
        },
        [this](std::optional<Repair> found) {
            m_last = found.value_or(Repair());
            if (found && changesSomething(*found)) {
                offer(FixKind::Smooth, *std::move(found), State::Offered);
                findAlternatives();
            }
        });
}

void LiveFixes::search(FixKind kind)
{
    if (m_state == State::NotFound)
        m_timeLimit *= 4;
    dismiss();
    m_state = State::Searching;
    emit changed();
    RepairRequest wanted = request();
    wanted.jobs = QThread::idealThreadCount();
    const FixKind first = kind == FixKind::GivenCells ? kind : FixKind::Smooth;
    if (first == FixKind::GivenCells)
        wanted.goal = RepairGoal::ByGivens;
    m_searcher.start(
        [this, wanted, first, limit = m_timeLimit](const JobRunner::Context &job) mutable {
            wanted.improved = [&](const Repair &better) {
                job.post([this, first, better] { offer(first, better, State::Searching); });
            };
            return repair(wanted, job.stop.within(limit), job.progress);
        },
        [this, first](Repair found) {
            const State state = found.outcome == Repair::Outcome::Impossible  ? State::Locked
                                : found.outcome == Repair::Outcome::OutOfTime ? State::NotFound
                                : changesSomething(found)                     ? State::Offered
                                                                              : State::Idle;
            m_fixes = {};
            offer(first, found, state);
            if (first == FixKind::Smooth && state != State::Idle) {
                m_last = std::move(found);
                findAlternatives();
            }
        });
}

void LiveFixes::findAlternatives()
{
    m_background.start(
        [this, wanted = request(),
         hasChanges = m_state == State::Offered](const JobRunner::Context &job) mutable {
            wanted.goal = RepairGoal::ByGivens;
            job.post([this, givens = repair(wanted, job.stop.within(timeForAlternative))] {
                offer(FixKind::GivenCells, givens, m_state);
            });
            wanted.goal = RepairGoal::LineSolvable;
            wanted.style = RepairStyle::Fewest;
            return hasChanges ? repair(wanted, job.stop.within(timeForAlternative)) : Repair();
        },
        [this](Repair fewest) {
            const Repair *smooth = fix(FixKind::Smooth);
            if (smooth && !(changesSomething(fewest) && fewest.changed.size() <= smooth->changed.size()))
                fewest = *smooth;
            offer(FixKind::Fewest, std::move(fewest), m_state);
        });
}

void LiveFixes::offer(FixKind kind, Repair repair, State state)
{
    if (changesSomething(repair))
        m_fixes.at(static_cast<std::size_t>(kind)) = std::move(repair);
    m_state = state;
    emit changed();
}

void LiveFixes::accept(FixKind kind)
{
    if (!fix(kind))
        return;
    Repair accepted = *fix(kind); // The edit drops the fixes.
    Mask locks = m_document.locks().cells();
    for (const Given given : accepted.givens)
        locks[given.cell] |= LockModel::given;
    if (accepted.givens.empty())
        m_document.picture().edit(tr("Fix"), std::move(accepted.picture));
    else
        m_document.locks().edit(tr("Give Cells"), std::move(locks));
}

} // namespace gridwright
