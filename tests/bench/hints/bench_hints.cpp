#include "model/nonogram/formats/reading.h"
#include "model/nonogram/hints/difficulty.h"
#include "model/nonogram/hints/difficulty_map.h"
#include "model/nonogram/hints/wording.h"
#include "model/nonogram/solver/logic.h"
#include "tests/support/corpus.h"
#include "tests/support/measure.h"
#include "tests/support/pictures.h"

#include <QDirIterator>

#include <cstdio>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr double lineHintTargetMs = 16;

/// Noise, which has far more runs in a line than a drawing has.
Clues lineSolvable(int side, int inkCount, double density)
{
    Random random(1);
    Picture picture = randomPicture(random, {side, side}, inkCount, density);
    while (true) {
        Clues clues = cluesOf(picture);
        Position position = blankPosition(clues);
        if (applyLineLogic(clues, position) == LogicOutcome::Solved)
            return clues;
        forEachCell(picture.area(), [&](Cell cell) {
            if (!position[cell].isSettled() && random.chance(0.05))
                picture[cell] = 1;
        });
    }
}

/// The times of all hints from the empty grid on, in order of size. Each starts from nothing, as the
/// first one does, and includes the check for mistakes and the wording.
std::vector<double> hintTimes(const Clues &clues, bool lookaheadOnly)
{
    std::vector<double> times;
    Position marks = blankPosition(clues);
    ClueAnalysis kept;
    for (const Step &step : walkThrough(clues).steps) {
        if (!lookaheadOnly || step.reasoning() == Reasoning::Lookahead) {
            ClueAnalysis fresh;
            times.push_back(cpuMs([&] {
                Wording(clues, paletteOf(highestInk(clues)))
                    .of(findHint(clues, marks, lookaheadOnly ? kept : fresh));
            }));
        }
        step.applyTo(marks);
    }
    std::ranges::sort(times);
    return times;
}

bool measureLineHints(int inkCount)
{
    const std::vector<double> times = hintTimes(lineSolvable(60, inkCount, 0.6), false);
    std::printf(
        "line hints, 60x60, %d ink(s): %zu hints, median %.2f ms, slowest %.2f ms CPU (target %.0f ms)\n",
        inkCount, times.size(), times[times.size() / 2], times.back(), lineHintTargetMs);
    return times.back() <= lineHintTargetMs;
}

void measureLookaheadHints()
{
    Random random(1);
    std::vector<double> times;
    for (int puzzle = 0; puzzle < 5; ++puzzle) {
        const std::vector<double> more = hintTimes(cluesOf(randomPicture(random, {25, 25}, 1, 0.48)), true);
        times.insert(times.end(), more.begin(), more.end());
    }
    std::ranges::sort(times);
    std::printf("lookahead hints, 25x25: %zu hints, median %.2f ms, slowest %.2f ms CPU (on a worker)\n",
                times.size(), times[times.size() / 2], times.back());
}

void measureDifficulty(int side, double density)
{
    const Clues clues = lineSolvable(side, 1, density);
    const int repeats = std::max(1, 2000 / side);
    const auto averageMs = [&](const auto &work) {
        return cpuMs([&] {
                   for (int repeat = 0; repeat < repeats; ++repeat)
                       work();
               })
               / repeats;
    };
    const double verdict = averageMs([&] { checkClues(clues); });
    const double grade = averageMs([&] { gradeOf(clues, Verdict::Logic::Line); });
    const double map = cpuMs([&] { difficultyMapOf(clues); });
    std::printf("%dx%d: grade %.3f ms CPU (target: about the verdict's %.3f ms), difficulty map %.0f ms\n",
                side, side, grade, verdict, map);
}

/// Plays each puzzle of the corpus that lookahead solves by asking for one hint after another.
bool playCorpus()
{
    if (corpusPath().isEmpty())
        return true;
    int puzzles = 0;
    int finished = 0;
    double slowest = 0;
    for (QDirIterator files(corpusPath("puzzles"), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const auto file = files.next().endsWith(".tsv") ? Problem() : readPuzzleFile(files.filePath());
        if (!file)
            continue;
        const Clues &clues = file->puzzles.front().clues;
        Position solution = blankPosition(clues);
        if (applyLookahead(clues, solution) != LogicOutcome::Solved)
            continue;

        Position marks = blankPosition(clues);
        ClueAnalysis study;
        for (Hint hint = Step(); std::holds_alternative<Step>(hint);) {
            std::get<Step>(hint).applyTo(marks);
            slowest = std::max(slowest, cpuMs([&] { hint = findHint(clues, marks, study); }));
        }
        ++puzzles;
        finished += marks == solution;
    }
    std::printf("corpus: hints alone finish %d of %d puzzles (target: all), slowest hint %.1f ms CPU\n",
                finished, puzzles, slowest);
    return finished == puzzles;
}

} // namespace

int main()
{
    const bool oneInkInTime = measureLineHints(1);
    const bool colorInTime = measureLineHints(4);
    measureLookaheadHints();
    measureDifficulty(25, 0.6);
    measureDifficulty(60, 0.6);
    for (const int side : {100, 316, 1000})
        measureDifficulty(side, 0.85);
    return playCorpus() && oneInkInTime && colorInTime ? EXIT_SUCCESS : EXIT_FAILURE;
}
