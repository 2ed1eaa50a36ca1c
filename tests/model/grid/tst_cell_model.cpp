#include "model/nonogram/puzzle/clue_model.h"
#include "model/nonogram/puzzle/picture_model.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QUndoStack>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_cell_model {

class TestCellModel : public QObject
{
    Q_OBJECT

private slots:
    void patchTurnsEitherGridIntoTheOther()
    {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const QSize size(random.between(1, 12), random.between(1, 12));
            const double density = random.unit() * random.unit();
            const Picture first = randomPicture(random, size, 3, density);
            const Picture second = randomPicture(random, size, 3, density);
            const CellPatch patch(first, second);
            QCOMPARE(patch.isEmpty(), first == second);
            if (!patch.isEmpty())
                QVERIFY(patch.appliedTo(first) == second && patch.appliedTo(second) == first);
        }
    }

    void onlyTouchedLinesAreNamed()
    {
        const Difference difference = Difference::between(drawn("..../..../...."), drawn("#.../..../...#"));
        const std::vector<Line> expected{
            {Axis::Row, 0}, {Axis::Row, 2}, {Axis::Column, 0}, {Axis::Column, 3}};
        QVERIFY(difference.lines == expected);
        QCOMPARE(difference.area, QRect(0, 0, 4, 3));
    }

    void modelsKeepTheItemModelContract()
    {
        QUndoStack history;
        PictureModel picture(history);
        ClueModel clues;
        clues.follow(picture);
        const QAbstractItemModelTester pictureTester(&picture);
        const QAbstractItemModelTester clueTester(&clues);
        picture.setCells(drawn("##.#/..../.###"));
        QCOMPARE(clues.index(0).data(), "2 1");
        picture.setPalette(paletteOf(2));
        picture.edit("Recolour", drawn("ab.a/..../.aaa"));
        QCOMPARE(clues.index(0).data(), "1a 1b 1a");
        picture.edit("Shrink", drawn("b"));
        QCOMPARE(clues.rowCount(), 2);
        history.setIndex(0);
        QCOMPARE(drawing(picture.cells()), "##.#/..../.###");
        QCOMPARE(clues.index(1).data(), "0");
    }

    void undoInMidStrokeCancelsTheStroke()
    {
        QUndoStack history;
        PictureModel picture(history);
        picture.setCells(drawn("..."));
        picture.edit("First", drawn("#.."));
        picture.beginStroke();
        picture.paint(std::array{Cell{0, 1}}, 1);
        QCOMPARE(drawing(picture.committedCells()), "#..");
        history.undo();
        picture.paint(std::array{Cell{0, 2}}, 1);
        picture.commitStroke("Second");
        QCOMPARE(drawing(picture.cells()), "...");
        history.redo();
        QCOMPARE(drawing(picture.cells()), "#..");
    }
};

GRIDWRIGHT_TEST(TestCellModel)

} // namespace tst_cell_model

#include "tst_cell_model.moc"
