#include "model/grid/lines.h"
#include "model/nonogram/repair/suspects.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_suspects {

namespace {

/// Every way to get one number wrong, to leave one out, to add one, to swap two, or to exchange two
/// neighbours.
std::vector<Clues> slipsOf(const Clues &clues)
{
    std::vector<Clues> slips;
    for (const Line line : allLines(clues.size())) {
        const auto add = [&](const auto &edit) { edit(slips.emplace_back(clues)[line]); };
        const std::ptrdiff_t count = std::ssize(clues[line]);
        for (std::ptrdiff_t at = 0; at <= count; ++at) {
            for (int length = 1; length <= lineLength(clues.size(), line.axis); ++length) {
                add([&](Clue &clue) { clue.insert(clue.begin() + at, {length}); });
                if (at < count)
                    add([&](Clue &clue) { clue[at].length = length; });
            }
            if (at < count)
                add([&](Clue &clue) { clue.erase(clue.begin() + at); });
            for (std::ptrdiff_t other = at + 1; other < count; ++other)
                add([&](Clue &clue) { std::swap(clue[at], clue[other]); });
        }
        if (line.index > 0)
            add([&](Clue &clue) { std::swap(clue, slips.back()[{line.axis, line.index - 1}]); });
    }
    return slips;
}

bool bruteForceSolves(const Clues &clues)
{
    return totalOf(clues.rows) == totalOf(clues.columns) && !bruteForce(clues, 1, 1).empty();
}

bool fullCheckSolves(const Clues &clues)
{
    return !checkClues(clues).solutions.empty();
}

/// Spoils random puzzles. `complete` counts those whose corrections could all be listed.
void compareWithTryingAll(QSize size, double density, int rounds, bool (*hasSolution)(const Clues &),
                          int &complete)
{
    constexpr std::size_t mostListed = 10;
    Random random(1);
    for (int round = 0; round < rounds; ++round) {
        const std::vector<Clues> slips = slipsOf(cluesOf(randomPicture(random, size, 1, density)));
        const Clues &typed = slips[random.below(static_cast<int>(slips.size()))];
        if (hasSolution(typed))
            continue;
        std::vector<Clues> found;
        const Suspects suspects = findSuspects(typed);
        QVERIFY(!suspects.isCutShort && findSuspects(typed, Stop().within(Seconds(0))).isCutShort);
        for (const Typo &suspect : suspects.typos) {
            QCOMPARE(std::ranges::count(found, suspect.appliedTo(typed)), 0);
            QVERIFY(
                isSolution(suspect.verdict.solutions.at(0), found.emplace_back(suspect.appliedTo(typed))));
        }
        QVERIFY(!found.empty());
        if (found.size() == mostListed)
            continue;
        ++complete;
        for (const Clues &corrected : slipsOf(typed))
            QCOMPARE(std::ranges::count(found, corrected), hasSolution(corrected) ? 1 : 0);
    }
}

} // namespace

class TestSuspects : public QObject
{
    Q_OBJECT

private slots:
    void areTheCorrectionsThatBruteForceFinds()
    {
        int complete = 0;
        compareWithTryingAll({5, 4}, 0.65, 120, bruteForceSolves, complete);
        QVERIFY(complete > 50);
    }

    /// At this size and density, line logic leaves many corrections to the sieve of lookahead.
    void areTheCorrectionsThatFullChecksFind()
    {
        int complete = 0;
        compareWithTryingAll({11, 11}, 0.5, 12, fullCheckSolves, complete);
        QVERIFY(complete > 3);
    }

    void namesTheSwappedNumbers()
    {
        Clues clues = cluesOf(drawn("###.#/#####/#####"));
        std::swap(clues.rows[0][0], clues.rows[0][1]);
        QCOMPARE(suspectText(findSuspects(clues).typos.at(0), clues, 1), "Row 1: “1 3” should be “3 1”");
    }
};

GRIDWRIGHT_TEST(TestSuspects)

} // namespace tst_suspects

#include "tst_suspects.moc"
