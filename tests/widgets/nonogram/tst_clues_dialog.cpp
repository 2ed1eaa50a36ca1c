#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/play/clues_dialog.h"

#include <QColorDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_clues_dialog {

class TestCluesDialog : public QObject
{
    Q_OBJECT

private slots:
    void checksTheTotalsAsTheyAreTyped()
    {
        CluesDialog dialog;
        dialog.open();
        auto *play = dialog.findChild<QPushButton *>("play");
        auto *status = dialog.findChild<QLabel *>("status");
        auto *columns = dialog.findChild<QPlainTextEdit *>("columns");
        QVERIFY(!play->isEnabled());
        QTest::keyClicks(dialog.findChild<QPlainTextEdit *>("rows"), "2/1");
        QCOMPARE(dialog.findChild<QLabel *>("rowsTotal")->text(), "Rows: 2. Total: 3.");
        QTest::keyClicks(columns, "2/<");
        QCOMPARE(status->text(), "Column 2: Expected a number, but found “<”.");
        columns->setPlainText("2\n2");
        QVERIFY(status->text().contains("to 4"));
        QVERIFY(!play->isEnabled());

        columns->setPlainText("2\n1");
        play->click();
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.mode(), PuzzleMode::Solve);
        QVERIFY(dialog.puzzle() == Puzzle{.clues = cluesOf(drawn("##/#."))});
    }

    void spreadsAPasteOverBothSidesAndGuessesColours()
    {
        CluesDialog dialog;
        dialog.open();
        dialog.findChild<QPlainTextEdit *>("rows")->insertPlainText("2r 1b\n1b\n\n1r\n1r 1b\n1b\n");
        auto *solve = dialog.findChild<QPushButton *>("solve");
        QTRY_VERIFY(solve->isEnabled());
        dialog.findChild<QAbstractButton *>("ink-b")->click();
        auto *colors = dialog.findChild<QColorDialog *>();
        colors->setCurrentColor(Qt::black);
        colors->accept();
        solve->click();

        QCOMPARE(dialog.mode(), PuzzleMode::Draw);
        const Puzzle puzzle = dialog.puzzle();
        QVERIFY(puzzle.clues == cluesOf(drawn("bba/.a.")));
        QCOMPARE(puzzle.palette.color(1), QColor(Qt::black));
        QCOMPARE(puzzle.palette.color(2).hue(), 0);
    }
};

GRIDWRIGHT_GUI_TEST(TestCluesDialog)

} // namespace tst_clues_dialog

#include "tst_clues_dialog.moc"
