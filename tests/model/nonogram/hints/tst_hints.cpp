#include "model/nonogram/hints/deduction_log.h"
#include "model/nonogram/hints/hint.h"
#include "model/nonogram/hints/walkthrough.h"
#include "model/nonogram/solver/logic.h"
#include "tests/reference/hints_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_hints {

namespace {

Position partlyMarked(Random &random, const Picture &picture, const Clues &clues, double share)
{
    Position marks = blankPosition(clues);
    forEachCell(picture.area(), [&](Cell cell) {
        if (random.chance(share))
            marks[cell] = InkSet::only(picture[cell]);
    });
    return marks;
}

bool agrees(const Picture &solution, const Findings &findings)
{
    return std::ranges::all_of(findings,
                               [&](const Finding &each) { return each.inks.contains(solution[each.cell]); });
}

} // namespace

class TestHints : public QObject
{
    Q_OBJECT

private slots:
    void soundFromHalfSolvedPositions_data() { addInkCounts(); }
    void soundFromHalfSolvedPositions()
    {
        QFETCH(int, inkCount);
        Random random(inkCount);
        int steps = 0;
        for (int round = 0; round < 150; ++round) {
            const Picture picture =
                randomPicture(random, {random.between(1, 7), random.between(1, 7)}, inkCount, 0.42);
            const Clues clues = cluesOf(picture);
            Position marks = partlyMarked(random, picture, clues, random.unit() * 0.5);
            const std::vector<Picture> solutions = solutionsOf(clues, marks);
            ClueAnalysis study;
            Hint hint = findHint(clues, marks, study);
            for (; std::holds_alternative<Step>(hint); hint = findHint(clues, marks, study), ++steps) {
                const Step &step = std::get<Step>(hint);
                QCOMPARE(flawIn(step, clues, marks), QString());
                for (const Picture &solution : solutions)
                    QVERIFY(agrees(solution, step.findings()));
                step.applyTo(marks);
            }
            QVERIFY(std::holds_alternative<NoHintReason>(hint));
            QCOMPARE(std::get<NoHintReason>(hint),
                     solutions.size() == 1 ? NoHintReason::Solved : NoHintReason::SeveralSolutions);
        }
        QVERIFY(steps > 500);
    }

    void aLargeWalkthroughIsSoundAndSettlesEachCellOnce()
    {
        Random random(9);
        for (const int inkCount : {1, 3}) {
            const Picture picture = randomPicture(random, {90, 60}, inkCount, 0.9);
            const Clues clues = cluesOf(picture);
            const Walkthrough walkthrough = walkThrough(clues);
            Position marks = blankPosition(clues);
            for (const Step &step : walkthrough.steps) {
                QVERIFY(agrees(picture, step.findings()));
                QVERIFY(std::ranges::none_of(
                    step.findings(), [&](const Finding &each) { return marks[each.cell].isSettled(); }));
                step.applyTo(marks);
            }
            QCOMPARE(openCount(marks), walkthrough.open);
            QVERIFY(walkthrough.open < 20);
        }
    }

    void walkthroughsGoAsFarAsLookahead_data() { addInkCounts(); }
    void walkthroughsGoAsFarAsLookahead()
    {
        QFETCH(int, inkCount);
        Random random(10 + inkCount);
        int contradictions = 0;
        int agreements = 0;
        int notes = 0;
        for (int round = 0; round < 40; ++round) {
            const Clues clues =
                cluesOf(randomPicture(random, {11, 10}, inkCount, inkCount == 1 ? 0.36 : 0.27));
            Position marks = blankPosition(clues);
            Position reach = marks;
            applyLookahead(clues, reach);
            const Walkthrough walkthrough = walkThrough(clues);
            for (const Step &step : walkthrough.steps) {
                QCOMPARE(flawIn(step, clues, marks), QString());
                if (const auto *lookahead = std::get_if<Lookahead>(&step.deduction)) {
                    ++(lookahead->cases.front().broken ? contradictions : agreements);
                    Position byLines = marks;
                    applyLineLogic(clues, byLines);
                    QCOMPARE(openCount(byLines), openCount(marks));
                }
                notes += static_cast<int>(step.notes.size());
                step.applyTo(marks);
            }
            QCOMPARE(walkthrough.open, openCount(reach));
            QCOMPARE(walkthrough.ending, walkthrough.open == 0 ? Ending::Solved : Ending::Stuck);
        }
        QVERIFY(contradictions > 0);
        QVERIFY(agreements > 0 || inkCount > 1);
        QCOMPARE(notes > 0, inkCount > 1);
    }

    void pointsAtAMistakeExactlyWhenThereIsOne_data() { addInkCounts(); }
    void pointsAtAMistakeExactlyWhenThereIsOne()
    {
        QFETCH(int, inkCount);
        Random random(20 + inkCount);
        QSet<int> kinds;
        for (int round = 0; round < 400; ++round) {
            const Picture picture = randomPicture(random, {6, 5}, inkCount, 0.3);
            const Clues clues = cluesOf(picture);
            Position marks = partlyMarked(random, picture, clues, random.unit() * 0.5);
            for (int slip = 0; slip < 2; ++slip)
                marks[{random.below(5), random.below(6)}] =
                    InkSet::only(random.between(0, highestInk(clues)));

            // Following the hints fixes the position, and they complain for no longer than it takes.
            ClueAnalysis study;
            while (true) {
                const Hint hint = findHint(clues, marks, study);
                const auto *mistake = std::get_if<Mistake>(&hint);
                QCOMPARE(mistake != nullptr, solutionsOf(clues, marks).empty());
                if (!mistake)
                    break;
                kinds << static_cast<int>(mistake->kind);
                QCOMPARE(mistake->kind == Mistake::Kind::BrokenLine,
                         arrangementsOf(clues[mistake->line], marks.line(mistake->line)).empty());
                QVERIFY(!mistake->cells.empty());
                for (const Cell cell : mistake->cells) {
                    QVERIFY(marks[cell].isSettled());
                    QVERIFY(lineThrough(cell, mistake->line.axis) == mistake->line);
                    marks[cell] = blankPosition(clues)[cell];
                }
            }
        }
        QCOMPARE(kinds.size(), 3);
    }

    void blamesOnlyTheWrongMarksOfAUniquePuzzle()
    {
        const Clues clues = cluesOf(drawn("###/#../#.#"));
        Position marks = blankPosition(clues);
        marks[{1, 2}] = InkSet::only(1);
        marks[{1, 1}] = InkSet::only(backgroundInk);
        ClueAnalysis study;
        const auto mistake = std::get<Mistake>(findHint(clues, marks, study));
        QVERIFY(mistake.line == (Line{Axis::Column, 2}));
        QVERIFY(mistake.cells == (std::vector<Cell>{{1, 2}}));
    }

    void offersTheEasiestFirst()
    {
        Random random(30);
        for (int round = 0; round < 10; ++round) {
            const Clues clues = cluesOf(randomPicture(random, {10, 10}, 1, 0.6));
            Position marks = blankPosition(clues);
            for (const Step &step : walkThrough(clues).steps) {
                const auto *taken = std::get_if<LineDeduction>(&step.deduction);
                for (const Line line : allLines(clues.size())) {
                    const auto other = lineHintOf(line, clues[line], marks.line(line)).deduction;
                    QVERIFY(!other || (taken && taken->rule <= other->rule));
                }
                ClueAnalysis study;
                QVERIFY(std::get<Step>(findHint(clues, marks, study)).findings() == step.findings());
                step.applyTo(marks);
            }
        }
    }

    void blamesCluesThatHaveNoSolution()
    {
        const Clues clues{{{{2}}, {}}, {{{2}}, {}}};
        Position marks = blankPosition(clues);
        marks[{1, 1}] = InkSet::only(1);
        ClueAnalysis study;
        QCOMPARE(std::get<NoHintReason>(findHint(clues, marks, study)), NoHintReason::NoSolution);
        QCOMPARE(walkThrough(clues).ending, Ending::Contradiction);
    }

    void blamesUnequalTotalsThatLookaheadCannotSee()
    {
        Clues clues{std::vector<Clue>(6, {{1}}), std::vector<Clue>(6, {{1}})};
        clues.rows.front().clear();
        ClueAnalysis study;
        const Hint hint = findHint(clues, blankPosition(clues), study);
        QVERIFY(std::holds_alternative<NoHintReason>(hint));
        QCOMPARE(std::get<NoHintReason>(hint), NoHintReason::NoSolution);
        const Walkthrough walkthrough = walkThrough(clues);
        QCOMPARE(walkthrough.steps.size(), 1U);
        QCOMPARE(walkthrough.ending, Ending::Contradiction);
    }

    void stopsWhenAsked()
    {
        const Clues clues = cluesOf(drawn("#./.#"));
        ClueAnalysis study;
        const Stop stop = Stop().within(Seconds(0));
        QCOMPARE(std::get<NoHintReason>(findHint(clues, blankPosition(clues), study, stop)),
                 NoHintReason::Stopped);
        QCOMPARE(walkThrough(clues, stop).ending, Ending::Stopped);
    }

    void aStopEndsTheTrimmingOfAnArgument()
    {
        const Clues clues = cluesOf(drawn("#..."));
        const Line row{Axis::Row, 0};
        std::stop_source source;
        DeductionLog trail(clues, blankPosition(clues), Stop(source.get_token()));
        trail.give({{{0, 0}, InkSet::only(1)}, {{0, 1}, InkSet::only(0)}, {{0, 2}, InkSet::only(1)}});
        DeductionLog::Grounds grounds;
        trail.addGrounds(row, {}, grounds);
        QVERIFY(grounds == (DeductionLog::Grounds{{0, 0}, {0, 2}}));

        source.request_stop();
        trail.addGrounds(row, {}, grounds);
        QCOMPARE(grounds.size(), 3U);
    }

private:
    static void addInkCounts()
    {
        QTest::addColumn<int>("inkCount");
        for (const int inkCount : {1, 2, 3})
            QTest::addRow("%d inks", inkCount) << inkCount;
    }
};

GRIDWRIGHT_TEST(TestHints)

} // namespace tst_hints

#include "tst_hints.moc"
