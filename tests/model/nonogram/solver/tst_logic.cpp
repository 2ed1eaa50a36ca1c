#include "tests/reference/solver_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_logic {

namespace {

/// Cells that mostly allow the inks of `line`, and now and then contradict it.
std::vector<InkSet> partlyKnown(Random &random, std::span<const Ink> line, int inkCount)
{
    const double known = random.unit() * random.unit();
    const double wrong = random.chance(0.3) ? 1.0 / static_cast<double>(line.size()) : 0;
    std::vector<InkSet> cells;
    for (const Ink truth : line) {
        InkSet inks = InkSet::all(inkCount);
        for (Ink ink = 0; ink <= inkCount; ++ink) {
            if (random.chance(ink == truth ? wrong : known))
                inks = inks.without(ink);
        }
        cells.push_back(inks);
    }
    return cells;
}

std::vector<Ink> stripes(Random &random, int length, int inkCount)
{
    const int longest = std::array{2, 6, 40, 300}[random.below(4)];
    std::vector<Ink> line;
    while (std::ssize(line) < length)
        line.insert(line.end(), random.between(1, longest), random.between(0, inkCount));
    line.resize(length);
    return line;
}

} // namespace

class TestLogic : public QObject
{
    Q_OBJECT

private slots:
    void settlesShortLinesAsEnumerationDoes()
    {
        Random random(1);
        for (int round = 0; round < 1500; ++round) {
            const int inkCount = random.between(1, 2);
            const int length = random.between(1, inkCount == 1 ? 8 : 5);
            const Picture truth = randomPicture(random, {length, 1}, inkCount, random.unit());
            const Clue clue = clueOf(truth.values());
            const std::vector<InkSet> given = partlyKnown(random, truth.values(), inkCount);

            std::vector<InkSet> expected(length);
            std::vector<Ink> line(length);
            for (int code = 0; code < std::pow(inkCount + 1, length); ++code) {
                bool agrees = true;
                for (int i = 0, rest = code; i < length; ++i, rest /= inkCount + 1) {
                    line[i] = rest % (inkCount + 1);
                    agrees = agrees && given[i].contains(line[i]);
                }
                if (agrees && clueOf(line) == clue)
                    std::ranges::transform(expected, line, expected.begin(), &InkSet::with);
            }
            std::vector<InkSet> cells = given;
            const bool fits = !expected[0].isEmpty();
            QCOMPARE(settleLine(clue, cells), fits);
            QVERIFY(cells == (fits ? expected : given));
        }
    }

    void settlesLongLinesAsTheReferenceDoes()
    {
        Random random(2);
        for (const int length :
             {31, 62, 63, 64, 65, 127, 128, 129, 191, 192, 256, 319, 320, 512, 576, 1000}) {
            for (int round = 0; round < 8000 / length; ++round) {
                const int inkCount = std::array{1, 1, 3, 26}[random.below(4)];
                const std::vector<Ink> truth = stripes(random, length, inkCount);
                std::vector<InkSet> cells = partlyKnown(random, truth, inkCount);
                std::vector<InkSet> expected = cells;
                QCOMPARE(settleLine(clueOf(truth), cells), plainSettleLine(clueOf(truth), expected));
                QVERIFY2(cells == expected, qPrintable(QString::number(length)));
            }
        }
    }

    void refusesCluesThatCannotFit()
    {
        std::vector<InkSet> cells(63, InkSet::all(1));
        QVERIFY(!settleLine({{64}}, cells));
        QVERIFY(!settleLine({{1'000'000}}, cells));
        QVERIFY(!settleLine({{31}, {32}}, cells));
        QVERIFY(!settleLine({{1, 2}}, cells));
        QVERIFY(!settleLine(Clue(200, Run{1}), cells));
        QVERIFY(settleLine({{31}, {31}}, cells));
        QCOMPARE(cells[31], InkSet::only(backgroundInk));
    }

    void lineLogicMatchesTheReference()
    {
        Random random(3);
        for (int round = 0; round < 1200; ++round) {
            const int inkCount = random.between(1, 3);
            const int longest = round % 40 == 0 ? 200 : 10;
            QSize size(random.between(1, longest), random.between(1, 10));
            if (random.chance(0.5))
                size.transpose();
            const Picture picture = randomPicture(random, size, inkCount, random.unit());
            const Clues clues = round % 4 == 1 ? mismatchedClues(random, picture) : cluesOf(picture);
            Position position(size, InkSet::all(inkCount));
            if (round % 3 == 0)
                std::ranges::copy(partlyKnown(random, picture.values(), inkCount), position.values().begin());
            compare(applyLineLogic, plainLineLogic, clues, position);
        }
    }

    void lookaheadMatchesTheReference()
    {
        Random random(4);
        int deeper = 0;
        for (int round = 0; round < 500; ++round) {
            const int inkCount = random.between(1, 2);
            const QSize size(random.between(4, 8), random.between(4, 8));
            const Picture picture = randomPicture(random, size, inkCount, 0.35);
            const Clues clues = round % 4 == 0 ? mismatchedClues(random, picture) : cluesOf(picture);
            Position position(size, InkSet::all(inkCount));
            compare(applyLookahead, plainLookahead, clues, position);
            applyLineLogic(clues, position);
            Position further = position;
            applyLookahead(clues, further);
            deeper += further != position ? 1 : 0;
        }
        QVERIFY(deeper > 50);
    }

    void stopsWhenAsked()
    {
        const Clues clues = cluesOf(drawn("##./.##"));
        Position position(clues.size(), InkSet::all(1));
        QCOMPARE(applyLookahead(clues, position, Stop().within(Seconds(0))), LogicOutcome::Stopped);
        QCOMPARE(openCount(position), 6);
    }

private:
    template <typename Fast, typename Plain>
    static void compare(Fast fast, Plain plain, const Clues &clues, const Position &given)
    {
        Position position = given;
        Position expected = given;
        const LogicOutcome outcome = fast(clues, position, {});
        if (!plain(clues, expected)) {
            QCOMPARE(outcome, LogicOutcome::Contradiction);
            QVERIFY(position == given);
            return;
        }
        QCOMPARE(outcome, openCount(expected) == 0 ? LogicOutcome::Solved : LogicOutcome::Stuck);
        QVERIFY(position == expected);
    }
};

GRIDWRIGHT_TEST(TestLogic)

} // namespace tst_logic

#include "tst_logic.moc"
