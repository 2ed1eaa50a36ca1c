#include "model/grid/lines.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/hints/assessment.h"
#include "model/nonogram/repair/live_repair.h"
#include "model/nonogram/repair/regrade.h"
#include "model/nonogram/repair/suspects.h"
#include "tests/support/corpus.h"
#include "tests/support/measure.h"
#include "tests/support/pictures.h"

#include <QDir>
#include <QThread>

#include <cstdio>

using namespace gridwright;
using namespace gridwright::test;

namespace {

std::vector<Puzzle> puzzlesIn(const QString &folder, const QString &pattern)
{
    std::vector<Puzzle> puzzles;
    for (const QFileInfo &file : QDir(corpusPath(folder)).entryInfoList({pattern}))
        puzzles.push_back(readPuzzleFile(file.filePath())->puzzles.front());
    return puzzles;
}

bool repairLineArt(int width, RepairGoal goal, Seconds limit)
{
    std::size_t cells = 0;
    int spoilt = 0;
    double slowest = 0;
    for (const Puzzle &puzzle : puzzlesIn("line-art", QString("*-%1.txt").arg(width))) {
        RepairRequest request = RepairRequest::of(puzzle, *puzzle.picture, goal);
        request.jobs = QThread::idealThreadCount();
        Repair result;
        slowest = std::max(slowest, wallMs([&] { result = repair(request, Stop().within(limit)); }));
        cells += result.changed.size() + result.givens.size();
        spoilt += result.outcome != Repair::Outcome::Repaired || !result.damage.empty() ? 1 : 0;
    }
    const QString what = QString("line art, %1 wide: %2 %3, %4 spoilt or not repaired; slowest")
                             .arg(width)
                             .arg(cells)
                             .arg(goal == RepairGoal::ByGivens ? "givens" : "changes")
                             .arg(spoilt);
    return reportUnder(what, slowest, 1000, "ms") && spoilt == 0;
}

bool finishLineArt()
{
    // What release 2.0.0 takes on one thread; its CPU time is in docs/performance.md.
    constexpr double changesBefore = 2211;
    std::size_t cells = 0;
    double time = 0;
    for (const Puzzle &puzzle : puzzlesIn("line-art", "*-60.txt"))
        time += cpuMs([&] { cells += repair({*puzzle.picture}).changed.size(); });
    return reportUnder(
        QString("line art, 60 wide, finished on one thread in %1 s of CPU").arg(time / 1000, 0, 'f', 1),
        static_cast<double>(cells), changesBefore + 1, "changes");
}

/// Asks for the fix after each stroke, as the window does.
class Replay
{
public:
    void stroke(const Picture &picture)
    {
        std::optional<Repair> fix;
        m_times.push_back(cpuMs([&] { fix = liveRepair({picture}, m_last, {}); }));
        if (!fix)
            return;
        ++(fix->changed.empty() ? m_sound : m_withGhosts);
        m_lastGhosts += m_last.changed.size();
        for (const Cell cell : m_last.changed)
            m_keptGhosts += std::ranges::binary_search(fix->changed, cell) ? 1 : 0;
        m_last = *fix;
    }

    void beginPicture() { m_last = {}; }

    bool report(const char *name) const
    {
        constexpr double target = 70;
        const auto percent = [](auto part, auto all) {
            return 100.0 * static_cast<double>(part) / static_cast<double>(all);
        };
        const auto inTime = std::ranges::count_if(m_times, [](double time) { return time <= target; });
        std::printf(
            "%s: %zu strokes, %.1f%% in time, %.0f%% get ghosts, %.0f%% are sound; %.0f%% of ghosts stay\n",
            name, m_times.size(), percent(inTime, m_times.size()), percent(m_withGhosts, m_times.size()),
            percent(m_sound, m_times.size()), percent(m_keptGhosts, m_lastGhosts));
        return reportUnder(QString("%1: 95th percentile").arg(name), percentile(m_times, 0.95), target, "ms");
    }

private:
    Repair m_last;
    std::vector<double> m_times;
    int m_sound = 0;
    int m_withGhosts = 0;
    std::size_t m_lastGhosts = 0;
    std::size_t m_keptGhosts = 0;
};

/// Draws each picture in strokes of up to 40 cells that follow its ink.
bool replayDrawings(int width)
{
    Replay replay;
    for (const Puzzle &puzzle : puzzlesIn("line-art", QString("*-%1.txt").arg(width))) {
        const Picture &whole = *puzzle.picture;
        Picture canvas(whole.size());
        replay.beginPicture();
        forEachCell(whole.area(), [&](Cell start) {
            std::vector<Cell> ahead{start};
            int painted = 0;
            while (painted < 40 && !ahead.empty()) {
                const Cell cell = ahead.back();
                ahead.pop_back();
                if (!whole.contains(cell) || canvas[cell] == whole[cell])
                    continue;
                canvas[cell] = whole[cell];
                ++painted;
                forEachCell(cell.area().adjusted(-1, -1, 1, 1), [&](Cell next) { ahead.push_back(next); });
            }
            if (painted > 0)
                replay.stroke(canvas);
        });
    }
    return replay.report(qPrintable(QString("live fix, drawing line art %1 wide").arg(width)));
}

/// Paints and erases short lines in pictures that were sound.
bool replayEdits()
{
    Random random(1);
    Replay replay;
    for (const Puzzle &puzzle : puzzlesIn("line-art", "*-60.txt")) {
        Picture picture = repair({.picture = *puzzle.picture, .isImport = true}).picture;
        replay.beginPicture();
        for (int edit = 0; edit < 10; ++edit) {
            const QPoint corner(random.below(picture.width()), random.below(picture.height()));
            const QSize size(random.between(1, 6), 1);
            const Ink ink = 1 - picture[Cell::at(corner)];
            forEachCell(QRect(corner, random.chance(0.5) ? size : size.transposed()) & picture.area(),
                        [&](Cell cell) { picture[cell] = ink; });
            replay.stroke(picture);
        }
    }
    return replay.report("live fix, editing sound pictures 60 wide");
}

std::vector<Puzzle> repairedPuzzlesIn(const QString &folder, const QString &pattern)
{
    std::vector<Puzzle> puzzles = puzzlesIn(folder, pattern);
    for (Puzzle &puzzle : puzzles)
        puzzle = repair({*puzzle.picture}).appliedTo(puzzle);
    return puzzles;
}

bool moveOneGrade(const char *name, const std::vector<Puzzle> &puzzles, int step, double mostMissed = 20)
{
    int trials = 0;
    int moved = 0;
    for (const Puzzle &puzzle : puzzles) {
        const int side = std::max(puzzle.size().width(), puzzle.size().height());
        if (side < 20 || side > 30)
            continue;
        const Assessment before = assessmentOf(puzzle, {});
        if (!before.grade || before.grade == (step < 0 ? Grade::VeryEasy : Grade::VeryHard))
            continue;
        const Picture picture = puzzle.picture ? *puzzle.picture : *before.solution;
        const auto target = static_cast<Grade>(numberOf(*before.grade) + step);
        std::optional<Repair> result;
        const double time = cpuMs(
            [&] { result = regrade(RepairRequest::of(puzzle, picture, RepairGoal::Unique), target, {}); });
        ++trials;
        moved += result && time <= 1000 && 100 * result->changed.size() <= 3 * picture.values().size()
                         && assessmentOf(result->appliedTo(puzzle), {}).grade == target
                     ? 1
                     : 0;
    }
    return reportUnder(QString("one grade %1, %2 %3: not within 1 s and 3% of the cells")
                           .arg(step < 0 ? "easier" : "harder")
                           .arg(trials)
                           .arg(name),
                       100.0 * (trials - moved) / trials, mostMissed, "%");
}

bool timeFirstProposal()
{
    Random random(1);
    double slowest = 0;
    for (const double density : {0.1, 0.3, 0.5}) {
        std::stop_source source;
        const RepairRequest request{.picture = randomPicture(random, {100, 100}, 1, density),
                                    .improved = [&](const Repair &) { source.request_stop(); }};
        slowest = std::max(slowest, wallMs([&] { repair(request, Stop(source.get_token())); }));
    }
    return reportUnder("first proposal for 100 x 100 noise", slowest, 100, "ms");
}

/// Spoils a clue that has at least two numbers.
using Slip = void (*)(Clue &, Random &);

void swapTwo(Clue &clue, Random &random)
{
    const int at = random.below(static_cast<int>(clue.size()) - 1);
    std::swap(clue[at], clue[at + 1]);
}

void missByOne(Clue &clue, Random &random)
{
    int &length = clue[random.below(static_cast<int>(clue.size()))].length;
    length += length > 1 && random.chance(0.5) ? -1 : 1;
}

/// Nothing if the slip leaves a solution.
std::optional<Clues> mistyped(Clues clues, Slip slip, Random &random)
{
    const std::vector<Line> lines = allLines(clues.size());
    if (Clue &clue = clues[lines[random.below(static_cast<int>(lines.size()))]]; clue.size() > 1)
        slip(clue, random);
    return checkClues(clues).kind == Verdict::Kind::None ? std::optional(std::move(clues)) : std::nullopt;
}

/// The median, in milliseconds.
double timeTypos(int side)
{
    Random random(1);
    std::vector<double> times;
    for (int seed = 1; times.size() < 60; ++seed) {
        const auto picture = randomPuzzle({side, side}, Grade::Medium, seed, {});
        for (const Slip slip : {swapTwo, missByOne, swapTwo, missByOne}) {
            if (const auto typed = picture ? mistyped(cluesOf(*picture), slip, random) : std::nullopt)
                times.push_back(wallMs([&] { findSuspects(*typed); }));
        }
    }
    return percentile(times, 0.5);
}

bool timeTyposBySize()
{
    const double small = timeTypos(30);
    const double large = timeTypos(95);
    const QString what = QString("a typo in blobs: median %1 ms at 30 x 30, %2 ms at 95 x 95")
                             .arg(small, 0, 'f', 2)
                             .arg(large, 0, 'f', 2);
    return reportUnder(what, large / small, 10, "x");
}

bool findTypos(const char *name, std::ptrdiff_t places, double target, Slip slip)
{
    Random random(1);
    int trials = 0;
    int hits = 0;
    double slowest = 0;
    for (const Puzzle &puzzle : puzzlesIn("puzzles/nonogram-db", "*.non")) {
        for (int round = 0; round < 40 && std::max(puzzle.size().width(), puzzle.size().height()) <= 30;
             ++round) {
            const auto typed = mistyped(puzzle.clues, slip, random);
            if (!typed)
                continue;
            std::vector<Typo> suspects;
            slowest = std::max(slowest, wallMs([&] { suspects = findSuspects(*typed).typos; }));
            ++trials;
            hits +=
                std::ranges::any_of(std::span(suspects).first(std::min(places, std::ssize(suspects))),
                                    [&](const Typo &each) { return each.appliedTo(*typed) == puzzle.clues; })
                    ? 1
                    : 0;
        }
    }
    const bool finds =
        reportUnder(QString("%1, %2 trials: not among the first %3").arg(name).arg(trials).arg(places),
                    100.0 * (trials - hits) / trials, 100 - target, "%");
    return reportUnder(QString("%1: slowest search").arg(name), slowest, 200, "ms") && finds;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    bool meets = timeFirstProposal();
    meets &= timeTyposBySize();
    if (corpusPath().isEmpty())
        return meets ? EXIT_SUCCESS : EXIT_FAILURE;
    const std::vector<Puzzle> published = puzzlesIn("puzzles/nonogram-db", "*.non");
    const std::vector<Puzzle> drafts = repairedPuzzlesIn("puzzles/drafts", "draft-25-*.txt");
    const std::vector<Puzzle> drawings = repairedPuzzlesIn("line-art", "*-30.txt");
    for (const int step : {-1, 1}) {
        meets &= moveOneGrade("published pictures", published, step);
        meets &= moveOneGrade("repaired drafts", drafts, step);
        // Thin outlines are far from easy: it takes more than 3% of their cells to thicken them.
        meets &= moveOneGrade("repaired drawings", drawings, step, step < 0 ? 60 : 20);
    }
    meets &= replayDrawings(30);
    meets &= replayDrawings(60);
    meets &= replayEdits();
    meets &= finishLineArt();
    meets &= repairLineArt(30, RepairGoal::LineSolvable, Seconds(10));
    meets &= repairLineArt(60, RepairGoal::LineSolvable, Seconds(0.5));
    meets &= repairLineArt(30, RepairGoal::ByGivens, Seconds(10));
    meets &= repairLineArt(60, RepairGoal::ByGivens, Seconds(10));
    meets &= findTypos("two numbers swapped", 1, 95, swapTwo);
    meets &= findTypos("a number off by one", 3, 80, missByOne);
    return meets ? EXIT_SUCCESS : EXIT_FAILURE;
}
