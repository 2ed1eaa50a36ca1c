#include "model/nonogram/hints/assessment.h"
#include "model/nonogram/repair/regrade.h"
#include "tests/support/suite.h"
#include "tests/widgets/nonogram/editor_bench.h"
#include "widgets/nonogram/draw/new_puzzle.h"
#include "widgets/nonogram/draw/size_dialogs.h"
#include "widgets/nonogram/draw/solutions_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_verdict_card {

namespace {

const QString ambiguous = "#...../.#..../....../...###/...###/......";

QColor colorAt(EditorBench &bench, Cell cell)
{
    const GridView &view = bench.editor.view();
    return view.viewport()->grab().toImage().pixelColor(centreOf(view, cell));
}

/// The cells for which a layer says something that starts so.
QList<Cell> cellsNoted(EditorBench &bench, const QString &start)
{
    QList<Cell> cells;
    forEachCell(bench.document.picture().cells().area(), [&](Cell cell) {
        const QStringList notes = bench.editor.view().layerNotes(cell);
        if (std::ranges::any_of(notes, [&](const QString &note) { return note.startsWith(start); }))
            cells << cell;
    });
    return cells;
}

QList<Cell> ghosts(EditorBench &bench)
{
    return cellsNoted(bench, "After the fix");
}

bool isEnabled(EditorBench &bench, const char *action)
{
    return child<QAction>(bench.editor, action).isEnabled();
}

} // namespace

class TestVerdictCard : public QObject
{
    Q_OBJECT

private slots:
    void theCardAgreesWithWhatIsMarked()
    {
        EditorBench bench("#../...");
        trigger(bench.editor, "liveFixes");
        QTRY_COMPARE(bench.label("grade"), "Very easy");
        const QRect fields = bench.fieldsPlace();
        pressAt(bench.editor.view(), {1, 1});
        QTRY_COMPARE(bench.label("verdictTitle"), "More than one solution");
        releaseAt(bench.editor.view(), {1, 1});
        QVERIFY(bench.label("verdictDetails").contains("4 outlined"));
        QCOMPARE(cellsNoted(bench, "Differs"), (QList<Cell>{{0, 0}, {0, 1}, {1, 0}, {1, 1}}));
        QCOMPARE(colorAt(bench, {0, 0}), Qt::black);
        QCOMPARE(bench.fieldsPlace(), fields);

        QCOMPARE(cellsNoted(bench, "Left open").size(), 0);
        trigger(bench.editor, "markOpenCells");
        QTRY_COMPARE(cellsNoted(bench, "Left open").size(), 4);
        trigger(bench.editor, "markProblems");
        QCOMPARE(cellsNoted(bench, "Differs").size(), 0);
        QVERIFY(!bench.label("verdictDetails").contains("outlined"));
    }

    void anotherSolutionCanBecomeThePicture()
    {
        EditorBench bench("#./.#");
        QTRY_COMPARE(bench.label("verdictTitle"), "More than one solution");
        trigger(bench.editor, "showSolutions");
        auto &dialog = awaitDialog<SolutionsDialog>();
        auto &number = child<QSpinBox>(dialog, "solutionNumber");
        QTRY_COMPARE(number.maximum(), 2);
        number.setValue(2);
        dialog.accept();
        QTRY_COMPARE(bench.shown(), ".#/#.");
        bench.document.undoStack().undo();
        QCOMPARE(bench.shown(), "#./.#");
    }

    void aFixComesByItselfAndIsOneUndoStep()
    {
        EditorBench bench("#...../....../....../...###/...###/......");
        const GridGeometry geometry = bench.editor.view().gridGeometry();
        dragThrough(bench.editor.view(), {{1, 1}});
        QTRY_VERIFY(!ghosts(bench).isEmpty());
        QCOMPARE(bench.shown(), ambiguous);
        QVERIFY(bench.editor.view().gridGeometry() == geometry);
        const QList<Cell> offered = ghosts(bench);

        QTest::keyClick(&bench.editor.view(), Qt::Key_Return);
        QTRY_COMPARE(bench.label("verdictTitle"), "One solution");
        QVERIFY(
            std::ranges::equal(differingCells(drawn(ambiguous), bench.document.picture().cells()), offered));
        QVERIFY(ghosts(bench).isEmpty());
        bench.document.undoStack().undo();
        QCOMPARE(bench.shown(), ambiguous);
    }

    void enterAcceptsAfterADialogThatWasClosedByKey()
    {
        EditorBench bench(ambiguous);
        GridView &view = bench.editor.view();
        view.clearFocus();
        view.window()->setAttribute(Qt::WA_KeyboardFocusChange);
        view.setFocus();
        QTRY_VERIFY(view.input().keyboardLeads() && !ghosts(bench).isEmpty());
        QTest::keyClick(&view, Qt::Key_Return);
        QTRY_COMPARE(bench.label("verdictTitle"), "One solution");
        QTest::keyClick(&view, Qt::Key_Return);
        QVERIFY(!bench.document.picture().hasStroke());
    }

    void aGhostTakesNoClickAndNoKeyOfADrag()
    {
        EditorBench bench(ambiguous);
        QTRY_VERIFY(!ghosts(bench).isEmpty());
        QTest::keyClick(&bench.editor.view(), Qt::Key_Down);
        QTest::keyClick(&bench.editor.view(), Qt::Key_Return);
        QVERIFY(bench.document.picture().hasStroke());
        QTest::keyClick(&bench.editor.view(), Qt::Key_Escape);

        QTRY_VERIFY(!ghosts(bench).isEmpty());
        const Cell ghost = ghosts(bench).first();
        dragThrough(bench.editor.view(), {ghost});
        QVERIFY(differingCells(drawn(ambiguous), bench.document.picture().cells()) == std::vector{ghost});
    }

    void switchedOffAFixHasToBeAskedFor()
    {
        EditorBench bench(ambiguous);
        QTRY_VERIFY(!ghosts(bench).isEmpty());
        trigger(bench.editor, "liveFixes");
        QVERIFY(ghosts(bench).isEmpty());
        auto &button = child<QPushButton>(bench.editor, "fixButton");
        button.click();
        QTRY_VERIFY_WITH_TIMEOUT(button.text().startsWith("Change"), 30'000);
        button.click();
        QTRY_COMPARE(bench.label("verdictTitle"), "One solution");
    }

    void theAlternativeOfGivenCellsLeavesThePicture()
    {
        EditorBench bench(ambiguous);
        auto &given = child<QAbstractButton>(bench.editor, "fixKind2");
        QTRY_VERIFY(given.isVisible() && given.isEnabled());
        given.click();
        QCOMPARE(cellsNoted(bench, "The fix makes this a given").size(), 1);
        trigger(bench.editor, "acceptFix");
        QTRY_COMPARE(bench.label("verdictTitle"), "One solution");
        QCOMPARE(bench.shown(), ambiguous);
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void whereLocksAllowNoChangeCellsAreGiven()
    {
        EditorBench bench("#./.#");
        bench.document.locks().edit({}, Mask({2, 2}, LockModel::locked));
        trigger(bench.editor, "findFix");
        QTRY_VERIFY(bench.label("fixNote").contains("Unlock") && isEnabled(bench, "acceptFix"));
        trigger(bench.editor, "acceptFix");
        const Puzzle reopened = PuzzleDocument(bench.document.puzzle()).puzzle();
        QCOMPARE(reopened.clues.givens.size(), 1U);
        QCOMPARE(reopened.lockedCells.size(), 4U);
        QVERIFY(bench.editor.view().describe({1, 1}).contains("Locked"));
    }

    void harderAndEasierMoveOneGrade()
    {
        const Home home;
        std::optional<Puzzle> made;
        askForNewPuzzle(nullptr, [&](const Puzzle &puzzle) { made = puzzle; });
        auto &dialog = awaitDialog<SizeDialog>();
        child<QComboBox>(dialog, "startWith").setCurrentIndex(numberOf(Grade::Easy));
        dialog.accept();
        QTRY_VERIFY_WITH_TIMEOUT(made, 30'000);
        QCOMPARE(assessmentOf(*made, {}).grade, Grade::Easy);

        EditorBench bench(drawing(*randomPuzzle({20, 20}, Grade::Easy, 1, {})));
        const QString before = bench.shown();
        QTRY_COMPARE(bench.label("grade"), "Easy");
        trigger(bench.editor, "harder");
        QTRY_COMPARE_WITH_TIMEOUT(bench.label("grade"), "Medium", 30'000);
        QVERIFY(std::ranges::equal(cellsNoted(bench, "Just changed"),
                                   differingCells(drawn(before), bench.document.picture().cells())));
        trigger(bench.editor, "easier");
        QTRY_COMPARE_WITH_TIMEOUT(bench.label("grade"), "Easy", 30'000);
        QCOMPARE(bench.document.undoStack().count(), 2);
    }

    void aGradeOutOfReachChangesNothing()
    {
        EditorBench bench("##/##");
        QTRY_COMPARE(bench.label("grade"), "Very easy");
        QVERIFY(!isEnabled(bench, "easier"));
        trigger(bench.editor, "harder");
        QTRY_VERIFY_WITH_TIMEOUT(bench.label("gradeNote").startsWith("No small change"), 30'000);
        QCOMPARE(bench.document.undoStack().count(), 0);
    }
};

GRIDWRIGHT_GUI_TEST(TestVerdictCard)

} // namespace tst_verdict_card

#include "tst_verdict_card.moc"
