#include "model/nonogram/editing/live_check.h"

#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/hints/assessment.h"
#include "model/nonogram/solver/near_solution.h"

namespace gridwright {

LiveCheck::LiveCheck(PuzzleDocument &document, Seconds timeLimit, QObject *parent)
    : QObject(parent), m_document(document)
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(33);
    connect(&m_grace, &QTimer::timeout, this, &LiveCheck::changed);
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, [this, timeLimit] { start(timeLimit); });
    connect(&document, &PuzzleDocument::puzzleChanged, this, [this, timeLimit] {
        // A check of a huge picture cannot keep up with the hand, and would only slow the painting down.
        constexpr std::size_t hugePicture = 40'000;
        if (m_document.picture().cells().values().size() < hugePicture) {
            start(timeLimit);
        } else {
            forget();
            m_pause.start();
        }
    });
    connect(&document, &PuzzleDocument::unsolvedChanged, &m_grace, qOverload<>(&QTimer::start));
    start(timeLimit);
}

void LiveCheck::keepTrying()
{
    start(std::nullopt);
}

void LiveCheck::giveUp()
{
    if (m_verdict)
        return;
    forget();
    setVerdict({});
}

void LiveCheck::forget()
{
    m_runner.cancel();
    m_pause.stop();
    if (std::exchange(m_verdict, std::nullopt))
        m_grace.start();
    m_grade.reset();
    m_effort.reset();
}

void LiveCheck::start(std::optional<Seconds> timeLimit)
{
    forget();
    const CluesAlone *unsolved = m_document.unsolved();
    auto work = [this, timeLimit, bare = unsolved ? std::optional(unsolved->clues) : std::nullopt,
                 cells = unsolved ? m_document.disputedCells() : m_document.picture().cells(),
                 givens = m_document.givens(), witness = m_lastWitness](const JobRunner::Context &context) {
        const auto limited = [&] { return timeLimit ? context.stop.within(*timeLimit) : context.stop; };
        const Puzzle puzzle{.clues = bare ? *bare : cluesOf(*cells, givens),
                            .picture = bare && cells ? solutionNear(*cells, *bare, limited()) : cells};
        bool lacksOpen = false;
        const auto decided = [&](const Verdict &verdict) {
            lacksOpen = !verdict.open && verdict.kind != Verdict::Kind::None;
            context.post([this, verdict = verdict, isNear = puzzle.picture.has_value()]() mutable {
                setVerdict(std::move(verdict), isNear);
            });
        };
        const Assessment assessment = assessmentOf(puzzle, limited(), decided, witness);
        return std::pair(assessment, lacksOpen ? openCells(puzzle.clues, limited()) : std::nullopt);
    };
    m_runner.start(std::move(work), [this](std::pair<Assessment, std::optional<Mask>> rest) {
        auto &[assessment, open] = rest;
        if (!open && !assessment.grade)
            return;
        if (open)
            m_verdict->open = std::move(open);
        m_grade = assessment.grade;
        m_effort = assessment.effort;
        emit changed();
    });
}

void LiveCheck::setVerdict(Verdict verdict, bool isNear)
{
    m_grace.stop();
    m_verdict = std::move(verdict);
    if (m_verdict->kind == Verdict::Kind::Ambiguous)
        m_lastWitness = m_verdict->solutions.back();
    if (m_document.unsolved() && !m_verdict->solutions.empty()) {
        using enum SolutionOrigin;
        m_document.showSolution(m_verdict->solutions.front(),
                                isNear && m_document.unsolved()->isRetyped ? NearUsersDrawing
                                : m_verdict->kind == Verdict::Kind::Unique ? OnlySolution
                                                                           : OneOfSeveral);
    }
    emit changed();
}

} // namespace gridwright
