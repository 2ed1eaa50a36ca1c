#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/draw/difficulty_view.h"

#include <QLabel>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_difficulty_layer {

class TestDifficultyLayer : public QObject
{
    Q_OBJECT

private slots:
    void paintsOnlyAMapThatFitsTheGrid()
    {
        PuzzleDocument document(Puzzle::fromPicture(drawn("#####/#####/#####/#####")));
        QTRY_VERIFY(document.check().grade()); // The last news from the check, each of which drops the map.
        GridView view(document.picture());
        DifficultyView legend(document, view);
        DifficultyLayer &layer = *legend.findChild<DifficultyLayer *>();
        view.show();
        const QImage plain = view.grab().toImage();

        layer.setClues(cluesOf(drawn("#")));
        QTRY_VERIFY(layer.map());
        QCOMPARE(view.grab().toImage(), plain);

        layer.setClues(cluesOf(drawn("#####/#..../#.#../#...#")));
        QVERIFY(!layer.map());
        QTRY_VERIFY(layer.map());
        QVERIFY(view.grab().toImage() != plain);
        QCOMPARE(layer.describe({0, 3}), "Full or empty line, once 0% of the cells are solved");
        QCOMPARE(layer.describe({2, 2}), "Needs a guess");
        const auto labels = legend.findChildren<QLabel *>();
        const auto guess = std::ranges::find(labels, "Needs a guess", &QLabel::text);
        QCOMPARE(guess[1]->text(), "4");

        layer.clear();
        QCOMPARE(view.grab().toImage(), plain);
    }

    void laterIsDarker()
    {
        for (int tenth = 0; tenth < 10; ++tenth)
            QVERIFY(qGray(DifficultyLayer::heatColor(tenth / 10.0F).rgb())
                    > qGray(DifficultyLayer::heatColor((tenth + 1) / 10.0F).rgb()));
    }
};

GRIDWRIGHT_GUI_TEST(TestDifficultyLayer)

} // namespace tst_difficulty_layer

#include "tst_difficulty_layer.moc"
