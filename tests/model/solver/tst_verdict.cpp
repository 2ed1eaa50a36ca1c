#include "model/solver/verdict.h"
#include "tests/model/solver/reference.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;
using Kind = Verdict::Kind;
using Logic = Verdict::Logic;

namespace {

Logic plainLogicLevel(const Clues &clues, int inkCount)
{
    Position position(clues.size(), InkSet::all(inkCount));
    plainLineLogic(clues, position);
    if (openCount(position) == 0)
        return Logic::Line;
    plainLookahead(clues, position);
    return openCount(position) == 0 ? Logic::Lookahead : Logic::Search;
}

void verify(const Verdict &verdict, const Clues &clues, int inkCount, std::size_t solutionCount)
{
    QCOMPARE(verdict.kind, (std::array{Kind::None, Kind::Unique, Kind::Ambiguous}[solutionCount]));
    QCOMPARE(verdict.solutions.size(), solutionCount);
    for (const Picture &solution : verdict.solutions)
        QVERIFY(cluesOf(solution) == clues);
    QCOMPARE(differingCells(verdict).empty(), solutionCount < 2);
    QCOMPARE(verdict.explanation.isEmpty(), solutionCount > 0);
    if (solutionCount == 1)
        QCOMPARE(verdict.logic, plainLogicLevel(clues, inkCount));
}

} // namespace

class TestVerdict : public QObject
{
    Q_OBJECT

private slots:
    void matchesBruteForce()
    {
        Random random(1);
        std::array<int, 3> seen{};
        for (int round = 0; round < 4000 && !QTest::currentTestFailed(); ++round) {
            const int inkCount = std::array{1, 1, 2, 3}[random.below(4)];
            const QSize size(random.between(1, 7), random.between(1, 6));
            const Picture picture = randomPicture(random, size, inkCount, 0.1 + 0.6 * random.unit());
            const Clues clues = round % 2 == 0 ? mismatchedClues(random, picture) : cluesOf(picture);
            const std::size_t count = bruteForce(clues, inkCount, 2).size();
            ++seen[count];
            verify(checkClues(clues), clues, inkCount, count);
            if (clues != cluesOf(picture))
                continue;
            const Verdict verdict = checkPicture(picture, {}, randomPicture(random, size, inkCount));
            verify(verdict, clues, inkCount, count);
            QVERIFY(verdict.solutions.at(0) == picture);
        }
        QVERIFY(std::ranges::min(seen) > 200);
    }
};

QTEST_GUILESS_MAIN(TestVerdict)
#include "tst_verdict.moc"
