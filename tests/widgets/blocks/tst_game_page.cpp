#include "model/blocks/diagnosis/trace.h"
#include "model/blocks/rules/generator.h"
#include "tests/support/suite.h"
#include "tests/widgets/blocks/block_window.h"
#include "widgets/blocks/board/phase_strip.h"
#include "widgets/blocks/board/position_image.h"
#include "widgets/blocks/watch/highlight_table.h"
#include "widgets/blocks/watch/presentation.h"

#include <QTabWidget>

using namespace gridwright;
using namespace gridwright::test;
using namespace std::chrono_literals;

namespace tst_game_page {

namespace {

const QByteArray tieByRow = "3 2\n-1 1 1\n-1 -1 -1\n2 2 -1\n";
/// The autoplay scores 21. With the 3s gone first, the 1s meet, and a game scores 29.
const QByteArray greedLoses = "4 3\n1 1 -1 -1\n3 3 -1 -1\n1 1 -1 -1\n2 2 2 -1\n";

std::optional<int> litRow(const QWidget &parent, const char *name)
{
    return static_cast<HighlightTable &>(child<QWidget>(parent, name)).litRow();
}

} // namespace

class TestGamePage : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheNextGroupAndBlackKeepTheirColours_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("the judge's") << judgeBoardSide;
        QTest::newRow("tiny cells") << 110;
    }

    void onlyTheNextGroupAndBlackKeepTheirColours()
    {
        QFETCH(int, side);
        Random random(3);
        const Blocks blocks = generateBoard({side}, random).blocks;
        BlockWindow window(boardText({blocks, judgeBoardColors}).toLatin1());
        QTRY_VERIFY(window.editor().session().isReady());
        const Spotlight spotlight = window.board().spotlight();
        QCOMPARE(spotlight.lifted->group, rankedGroups(blocks).front());
        const QImage shown = window.view().viewport()->grab().toImage();
        window.board().setSpotlight({});
        const QImage plain = window.view().viewport()->grab().toImage();

        // Rims and lines cross some cells, so those to the right of a group are left out.
        int faded = 0;
        int others = 0;
        forEachCell(blocks.area(), [&](Cell cell) {
            const QPoint middle = window.view().gridGeometry().rectOf(cell).center().toPoint();
            const bool isSame = shown.pixel(middle) == plain.pixel(middle);
            if (cell == spotlight.lifted->group.anchor)
                QVERIFY(isSame);
            others += !spotlight.lifted->patch.contains(cell) && isColored(blocks[cell]);
            faded += !isSame && isColored(blocks[cell]);
            if (blocks[cell] == blackBlock && cell.row > spotlight.lifted->patch.area.bottom() + 8
                && spotlight.outlined.empty())
                QVERIFY(isSame);
        });
        QVERIFY(faded > others * 0.95);
    }

    void lightsTheDecidingLineUntilTheGroupGoes()
    {
        BlockWindow window(tieByRow);
        QCOMPARE(litRow(window.editor(), "comparison"), 3);
        QCOMPARE(litRow(window.editor(), "pseudocode"), 4);
        window.playback().seek(Moment::after(0, Phase::Turn));
        QCOMPARE(litRow(window.editor(), "comparison"), std::nullopt);
        QCOMPARE(litRow(window.editor(), "pseudocode"), 8);
    }

    void pointsFlyToTheScore()
    {
        BlockWindow window(tieByRow);
        const auto &points = child<QWidget>(window.editor(), "flyingPoints");
        window.playback().seek(Moment::after(0, Phase::Choose));
        window.playback().stepForward(1);
        const int start = points.x();
        window.playback().advance(400ms);
        QVERIFY(points.isVisible() && points.x() > start);
        QCOMPARE(window.text("score"), "0");
        window.finishAnimation();
        QVERIFY(!points.isVisible());
        QCOMPARE(window.text("score"), "4");
    }

    void theCursorWaitsForAKey()
    {
        BlockWindow window(greedLoses);
        moveTo(window.view(), {-1, -1});
        window.view().clearFocus();
        window.window.setAttribute(Qt::WA_KeyboardFocusChange);
        window.view().setFocus(Qt::TabFocusReason);
        QVERIFY(window.board().hoveredGroups().empty());
        QTest::keyClick(&window.view(), Qt::Key_Down);
        QCOMPARE(window.board().hoveredGroups().size(), 1U);
    }

    void aQuizGivesNothingAway()
    {
        BlockWindow window(tieByRow);
        trigger(window.editor(), "playMode");
        trigger(window.editor(), "quiz");
        QTest::keyClick(&window.view(), Qt::Key_Right);
        QVERIFY(window.board().spotlight().isEmpty());
        QVERIFY(window.board().hoveredGroups().empty());
        QVERIFY(!child<QTabWidget>(window.editor(), "details").isTabEnabled(1));
        QVERIFY(!child<QAction>(window.editor(), "hintMove").isEnabled());
        QVERIFY(window.text("stageDetails").startsWith("Which group"));
        window.clickCell({0, 1});
        window.finishAnimation();
        QVERIFY(window.text("stageDetails").startsWith("No, that was group B. Group A had colour"));
    }

    void theLastAnswerOfAQuizIsMarkedToo()
    {
        BlockWindow window("2 2\n1 0\n-1 2\n");
        trigger(window.editor(), "playMode");
        trigger(window.editor(), "quiz");
        window.clickCell({0, 0});
        window.finishAnimation();
        QVERIFY(
            window.text("stageDetails")
                .startsWith("No, that was group B. Group A had colour 2 and its anchor at row 2, column 2."));

        QString trace;
        writeTrace(window.playback().timeline(), 2,
                   [&](const QString &text) { return !(trace += text).isEmpty(); });
        QCOMPARE(trace.count("leaves the judge’s rules"), 1);
    }

    void aPhaseIsThatOfTheStepOnShow()
    {
        BlockWindow window("3 3\n1 1 1\n2 2 -1\n3 3 -1\n");
        window.playback().seek(Moment::afterSteps(1));
        emit window.editor().findChild<PhaseStrip *>()->phaseClicked(Phase::Fall);
        QCOMPARE(window.playback().moment().frame, Moment::after(1, Phase::Fall).frame);
    }

    void theExampleStaysOnceItIsPlayed()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        Document &example = *window.workspace().current(blockGame);
        window.workspace().present(example);
        QVERIFY(example.isProvisional());
        trigger(window.editor(), "playMode");
        QTRY_VERIFY(child<QAction>(window.editor(), "watchBest").isEnabled());
        trigger(window.editor(), "watchBest");
        QVERIFY(!example.isProvisional());
    }

    void hintsAndPlaysTheBestGame()
    {
        BlockWindow window(greedLoses);
        trigger(window.editor(), "playMode");
        QTRY_COMPARE(window.text("bestTitle"), "Best possible");
        QCOMPARE(window.text("bestScore"), "29");
        QVERIFY(!window.board().spotlight().recedes);
        trigger(window.editor(), "hintMove");
        QTRY_COMPARE(window.text("stageTitle"), "Hint");
        QVERIFY(window.text("stageDetails").endsWith("final score of 29 is possible."));
        QVERIFY(window.board().spotlight().recedes);

        trigger(window.editor(), "watchBest");
        window.finishAnimation();
        QCOMPARE(window.text("score"), "29");
        trigger(window.editor(), "quiz");
        window.playback().seek(Moment::afterSteps(1));
        QVERIFY(!window.text("stageDetails").contains("Which group"));
        window.click("takeBackButton");
        QCOMPARE(window.shown(), greedLoses);
    }

    void presentsByPhases()
    {
        BlockWindow window(tieByRow);
        trigger(window.window, "fullScreen");
        auto &presentation = awaitDialog<Presentation>();
        QVERIFY(presentation.isFullScreen());
        QTRY_COMPARE(QApplication::activeWindow(), &presentation);
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down, Qt::Key_PageUp}) {
            QTest::keyClick(&presentation, key);
            window.finishAnimation();
        }
        QCOMPARE(window.playback().moment().frame, Moment::after(0, Phase::Fall).frame);
        QCOMPARE(window.text("presentedScore"), "4");
        QVERIFY(window.text("presentedCaption").startsWith("Each block drops"));
        QTest::keyClick(&presentation, Qt::Key_F11);
        QVERIFY(!presentation.isVisible());
        QVERIFY(!window.window.isFullScreen());
    }

    void exportsWhatIsOnScreen()
    {
        const Blocks blocks = readBoard(tieByRow)->board.blocks;
        const Group group = rankedGroups(blocks).front();
        const Spotlight::Marked marked{group, {blocks.size(), groupCells(blocks, group.anchor)}, "A"};
        const ShownPosition position{blocks, {.lifted = marked, .recedes = true}, "<why>"};
        const QImage image = QImage::fromData(*positionImage(position, "a.png"));
        QVERIFY(image.pixelColor(80, 450).saturation() > 2 * image.pixelColor(240, 130).saturation());
        QVERIFY(positionImage(position, "a.svg")->contains("&lt;why&gt;"));
    }
};

GRIDWRIGHT_GUI_TEST(TestGamePage)

} // namespace tst_game_page

#include "tst_game_page.moc"
