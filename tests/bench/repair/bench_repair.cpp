#include "model/grid/lines.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/repair/repair.h"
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

/// `slip` spoils a clue that has at least two numbers.
bool findTypos(const char *name, std::ptrdiff_t places, double target,
               const std::function<void(Clue &, Random &)> &slip)
{
    Random random(1);
    int trials = 0;
    int hits = 0;
    double slowest = 0;
    for (const Puzzle &puzzle : puzzlesIn("puzzles/nonogram-db", "*.non")) {
        const std::vector<Line> lines = allLines(puzzle.size());
        for (int round = 0; round < 40 && std::max(puzzle.size().width(), puzzle.size().height()) <= 30;
             ++round) {
            Clues typed = puzzle.clues;
            if (Clue &clue = typed[lines[random.below(static_cast<int>(lines.size()))]]; clue.size() > 1)
                slip(clue, random);
            if (checkClues(typed).kind != Verdict::Kind::None)
                continue;
            std::vector<Typo> suspects;
            slowest = std::max(slowest, wallMs([&] { suspects = findSuspects(typed); }));
            ++trials;
            hits +=
                std::ranges::any_of(std::span(suspects).first(std::min(places, std::ssize(suspects))),
                                    [&](const Typo &each) { return each.appliedTo(typed) == puzzle.clues; })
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
    if (corpusPath().isEmpty())
        return meets ? EXIT_SUCCESS : EXIT_FAILURE;
    meets &= repairLineArt(30, RepairGoal::LineSolvable, Seconds(10));
    meets &= repairLineArt(60, RepairGoal::LineSolvable, Seconds(0.5));
    meets &= repairLineArt(30, RepairGoal::ByGivens, Seconds(10));
    meets &= repairLineArt(60, RepairGoal::ByGivens, Seconds(10));
    meets &= findTypos("two numbers swapped", 1, 95, [](Clue &clue, Random &random) {
        const int at = random.below(static_cast<int>(clue.size()) - 1);
        std::swap(clue[at], clue[at + 1]);
    });
    meets &= findTypos("a number off by one", 3, 80, [](Clue &clue, Random &random) {
        int &length = clue[random.below(static_cast<int>(clue.size()))].length;
        length += length > 1 && random.chance(0.5) ? -1 : 1;
    });
    return meets ? EXIT_SUCCESS : EXIT_FAILURE;
}
