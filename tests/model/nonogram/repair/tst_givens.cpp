#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "model/nonogram/hints/walkthrough.h"
#include "model/nonogram/repair/repair.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_givens {

namespace {

Clues withRandomGivens(Random &random, const Picture &picture, double share)
{
    Givens givens;
    forEachCell(picture.area(), [&](Cell cell) {
        if (random.chance(share))
            givens.push_back({cell});
    });
    return cluesOf(picture, givens);
}

bool plainLogicSolves(const Picture &picture, const Givens &givens, int inkCount)
{
    Position position(picture.size(), InkSet::all(inkCount));
    for (const Given given : givens)
        position[given.cell] = InkSet::only(given.ink);
    return plainLineLogic(cluesOf(picture), position) && gridwright::openCount(position) == 0;
}

} // namespace

class TestGivens : public QObject
{
    Q_OBJECT

private slots:
    void verdictsAgreeWithBruteForce()
    {
        Random random(1);
        std::array<int, 3> seen{};
        for (int round = 0; round < 600; ++round) {
            const int inkCount = random.between(1, 2);
            const Picture picture = randomPicture(random, {5, 5}, inkCount, 0.25);
            Clues clues = withRandomGivens(random, picture, 0.08);
            const bool isSpoilt = !clues.givens.empty() && random.chance(0.3);
            if (isSpoilt)
                clues.givens[0].ink = clues.givens[0].ink == backgroundInk ? 1 : backgroundInk;
            std::vector<Picture> solutions = bruteForce(cluesOf(picture), inkCount, 10'000);
            std::erase_if(solutions, [&](const Picture &each) {
                return std::ranges::any_of(clues.givens,
                                           [&](Given given) { return each[given.cell] != given.ink; });
            });
            const std::size_t count = std::min<std::size_t>(solutions.size(), 2);
            ++seen.at(count);
            for (const Verdict &verdict :
                 {checkClues(clues),
                  checkPuzzle(
                      {.clues = clues, .picture = isSpoilt ? std::nullopt : std::optional(picture)})}) {
                QCOMPARE(verdict.kind,
                         (std::array{Verdict::Kind::None, Verdict::Kind::Unique, Verdict::Kind::Ambiguous}.at(
                             count)));
                for (const Picture &solution : verdict.solutions)
                    QCOMPARE(std::ranges::count(solutions, solution), 1);
            }
        }
        QVERIFY(std::ranges::min(seen) > 50);
    }

    void repairGivesEnoughAndNoneNeedless()
    {
        Random random(2);
        std::size_t given = 0;
        for (int round = 0; round < 40; ++round) {
            const int inkCount = random.between(1, 2);
            RepairRequest request{
                randomPicture(random, {9, 8}, inkCount, 0.25), inkCount, {}, RepairGoal::ByGivens};
            request.jobs = 1 + round % 2;
            const Repair result = repair(request);
            QVERIFY(result.finished && result.picture == request.picture && result.changed.empty());
            QVERIFY(plainLogicSolves(request.picture, result.givens, inkCount));
            for (const Given left : result.givens) {
                Givens fewer = result.givens;
                std::erase(fewer, left);
                QVERIFY(!plainLogicSolves(request.picture, fewer, inkCount));
            }
            given += result.givens.size();
        }
        QVERIFY(given > 30);
    }

    void repairByChangesCountsOnGivensAndKeepsThem()
    {
        RepairRequest request{drawn("#...../.#..../....../...#../....#.")};
        request.givens = {{{0, 0}, 1}};
        const Repair result = repair(request);
        QCOMPARE((result.picture[{0, 0}]), 1);
        QVERIFY(plainLogicSolves(result.picture, request.givens, 1));
        request.givens.push_back({{1, 1}, 1});
        request.givens.push_back({{3, 3}, 1});
        QVERIFY(repair(request).changed.empty());
    }

    void theWalkthroughStartsFromThem()
    {
        const Walkthrough walkthrough = walkThrough(cluesOf(drawn("#./.#"), {{{0, 1}}}));
        QCOMPARE(walkthrough.ending, Ending::Solved);
        for (const Step &step : walkthrough.steps)
            QCOMPARE(std::ranges::count(step.findings(), Cell{0, 1}, &Finding::cell), 0);
    }

    void surviveTheFormatsThatHoldThem()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            const Picture picture = randomPicture(random, {random.between(1, 13), random.between(1, 13)});
            const Puzzle puzzle{.clues = withRandomGivens(random, picture, round % 2 == 0 ? 0.02 : 0.5),
                                .picture = picture};
            for (const FormatInfo &format : allFormats()) {
                QCOMPARE(losses(format.format, puzzle).contains("the given cells"),
                         !format.holds(Feature::GivenCells) && !puzzle.clues.givens.empty());
                if (format.holds(Feature::GivenCells))
                    QVERIFY(readPuzzles(*writePuzzle(format.format, puzzle))->puzzles.at(0).clues
                            == puzzle.clues);
            }
        }
    }

    void patternLettersAreAsPatternWritesThem()
    {
        const Puzzle puzzle{.clues = cluesOf(drawn("#.#/..."), {{{0, 0}}, {{1, 0}}})};
        QCOMPARE(*writePuzzle(Format::Tatham, puzzle), "3x2:1//1/1.1/,Acc\n");
        QVERIFY(readPuzzles("3x2:1//1/1.1/,AzA", {}, Format::Tatham).error().cause.contains("past the end"));
    }

    void theStoredSampleOpens()
    {
        const Puzzle puzzle = readPuzzleFile(sourcePath("tests/samples/app/givens-2.pbn"))->puzzles.at(0);
        QVERIFY(puzzle.clues.givens == (Givens{{{0, 0}, 1}}));
        QCOMPARE(checkPuzzle(puzzle).kind, Verdict::Kind::Unique);
        QVERIFY(transposed(Puzzle{.clues = cluesOf(drawn(".#."), {{{0, 1}}})}).clues
                == cluesOf(drawn("./#/."), {{{1, 0}}}));
    }

    void lineLogicSolvesPatternsCube()
    {
        SKIP_WITHOUT_CORPUS();
        const Puzzle cube = readPuzzleFile(corpusPath("formats/tatham/cube-givens.txt"))->puzzles.at(0);
        QCOMPARE(verdictText(checkPuzzle(cube)), "Unique by line logic");
        QVERIFY(writePuzzle(Format::Tatham, cube)->endsWith(",TNINzzzzGNzw\n"));
    }
};

GRIDWRIGHT_TEST(TestGivens)

} // namespace tst_givens

#include "tst_givens.moc"
