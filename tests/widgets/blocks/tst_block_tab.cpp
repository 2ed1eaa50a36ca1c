#include "model/blocks/rules/generator.h"
#include "tests/support/suite.h"
#include "tests/widgets/blocks/block_window.h"
#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/edit/generate_dialog.h"
#include "widgets/controls/preferences.h"
#include "widgets/shell/banner.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::test;
using namespace std::chrono_literals;

namespace tst_block_tab {

namespace {

/// Colours 1 and 2 share the rainbow. The autoplay takes the 1s (25), the 3s (4), then the 2s (4).
const QByteArray threeSteps = "3 3\n1 1 2\n1 0 2\n1 3 3\n";
const QByteArray afterOneStep = "3 3\n-2 -2 -2\n-2 -2 3\n2 2 3\n";

void clickRow(QTableView &table, int row, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                      table.visualRect(table.model()->index(row, 0)).center());
}

const std::vector<Patch> &outlines(BlockWindow &window)
{
    return window.board().hoveredGroups();
}

} // namespace

class TestBlockTab : public QObject
{
    Q_OBJECT

private slots:
    void theEditorCutsCopiesAndPastesWhatItShows()
    {
        BlockWindow window("2 2\n1 1\n2 -1\n");
        trigger(window.editor(), "last");
        trigger(window.editor(), "editMode");
        trigger(window.editor(), "copyBoard");
        QCOMPARE(QGuiApplication::clipboard()->text(), "2 2\n1 1\n2 -1\n");
        trigger(window.editor(), "tool-select");
        window.clickCell({1, 1});
        trigger(window.editor(), "cutBlocks");
        moveTo(window.view(), {0, 0});
        QVERIFY(window.editor().pasteInPlace(*QGuiApplication::clipboard()->mimeData()));
        QCOMPARE(window.shown(), "2 2\n-1 1\n2 -2\n");
        trigger(window.editor(), "tool-picker");
        window.clickCell({1, 1});
        QVERIFY(child<QAbstractButton>(window.editor(), "brush-2").isChecked());
    }

    void stepsByKeyboard()
    {
        BlockWindow window(threeSteps);
        QVERIFY(window.text("stepNumber").startsWith("3 step"));
        QTest::keyClick(&window.view(), Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(window.text("score"), "0");
        QCOMPARE(window.text("points"), "");
        QVERIFY(child<QAbstractButton>(window.editor(), "phase0").isChecked());
        window.finishAnimation();
        QCOMPARE(window.text("score"), "25");
        QCOMPARE(window.text("points"), "+25");
        QCOMPARE(window.shown(), afterOneStep);
        QTest::keyClick(&window.view(), Qt::Key_End, Qt::AltModifier);
        QCOMPARE(window.text("score"), "33");
        QCOMPARE(window.text("stageTitle"), "Game over");
        QTest::keyClick(&window.view(), Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(window.text("stepNumber"), "Step 2 of 3");
        QTest::keyClick(&window.view(), Qt::Key_Home, Qt::AltModifier);
        QCOMPARE(window.shown(), threeSteps);
        QVERIFY(!window.editor().document().isModified());
    }

    void playsToTheEndAndRests()
    {
        BlockWindow window(threeSteps);
        auto &speed = child<QSlider>(window.editor(), "speed");
        speed.setValue(speed.maximum() - 2);
        window.view().setFocus();
        QTest::keyClick(&window.view(), Qt::Key_Space);
        QVERIFY(window.playback().isPlaying());
        QTRY_VERIFY(!window.playback().isMoving());
        QCOMPARE(window.text("score"), "33");

        QTest::keyClick(&speed, Qt::Key_End);
        trigger(window.editor(), "first");
        trigger(window.editor(), "play");
        QVERIFY(!window.playback().isMoving());
        QCOMPARE(window.text("score"), "33");
    }

    void listsGroupsAgainAfterFastPlay()
    {
        BlockWindow window(threeSteps);
        const QAbstractItemModel &groups = *child<QTableView>(window.editor(), "groups").model();
        window.playback().setSpeed(30);
        window.playback().play();
        window.playback().advance(100ms);
        QCOMPARE(groups.rowCount(), 0);
        window.playback().pause();
        QCOMPARE(window.shown(), afterOneStep);
        QCOMPARE(groups.rowCount(), 2);
    }

    void drawsMovementOnlyWithAnimations_data()
    {
        QTest::addColumn<bool>("animated");
        QTest::newRow("on") << true;
        QTest::newRow("off") << false;
    }

    void drawsMovementOnlyWithAnimations()
    {
        QFETCH(bool, animated);
        BlockWindow window("3 4\n2 3 4\n1 -1 0\n1 1 1\n"); // Something moves in every phase.
        preferences::animations.set(animated);
        for (const Phase phase : {Phase::Remove, Phase::Fall, Phase::Turn, Phase::FallAgain}) {
            window.playback().seek({Moment::after(0, phase).frame - 1});
            window.playback().stepForward(1);
            window.playback().advance(200ms);
            const QImage underWay = window.view().grab().toImage();
            window.finishAnimation();
            QCOMPARE(underWay != window.view().grab().toImage(), animated);
        }
    }

    void paintsBoardsOfAnySizeInEveryPhase()
    {
        Random random(1);
        BlockWindow window(boardText(generateBoard({90}, random)).toLatin1());
        QTRY_VERIFY(window.editor().session().isReady());
        for (const double zoom : {1.0, 1.5, 12.0}) {
            window.view().zoomBy(zoom);
            for (window.playback().stepForward(Moment::framesPerStep); window.playback().isMoving();
                 window.playback().advance(330ms))
                window.view().repaint();
        }
        QCOMPARE(window.view().cellModel().cells(), window.playback().timeline().boardAfter(3));
    }

    void scrubsByStepOrPhase()
    {
        BlockWindow window(threeSteps);
        auto &scrub = child<QSlider>(window.editor(), "scrub");
        QTest::keyClick(&scrub, Qt::Key_Right);
        QCOMPARE(window.shown(), afterOneStep);
        child<QComboBox>(window.editor(), "stepUnit").setCurrentIndex(1);
        QCOMPARE(scrub.maximum(), 15);
        QTest::keyClick(&scrub, Qt::Key_Left);
        QCOMPARE(window.playback().moment(), Moment::after(0, Phase::Turn));
        window.click("phase1");
        QTest::keyClick(&window.view(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "3 3\n-2 -2 2\n-2 -2 2\n-2 3 3\n");
    }

    void jumpsFromTheStepListAndTheChart()
    {
        BlockWindow window(threeSteps);
        child<QTabWidget>(window.editor(), "details").setCurrentIndex(2);
        clickRow(child<QTableView>(window.editor(), "steps"), 1);
        QCOMPARE(window.playback().moment(), Moment::after(1, Phase::Choose));
        QVERIFY(window.text("stageDetails").contains("is lower"));
        auto &chart = child<QWidget>(window.editor(), "scoreChart");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, {chart.width() * 2 / 3, 10});
        QCOMPARE(window.playback().moment(), Moment::afterSteps(2));
    }

    void outlinesSelectedAndHoveredGroups()
    {
        BlockWindow window(threeSteps);
        moveTo(window.view(), {0, 2});
        QCOMPARE(outlines(window).size(), 1U);
        QCOMPARE(outlines(window).front().area, QRect(1, 0, 2, 2));
        moveTo(window.view(), {1, 1});
        QCOMPARE(outlines(window).size(), 3U);
        moveTo(window.view(), {-1, -1});

        // In the middle of a step, selecting goes back to the board that the groups lie on.
        window.click("phase3");
        child<QTabWidget>(window.editor(), "details").setCurrentIndex(1);
        auto &groups = child<QTableView>(window.editor(), "groups");
        clickRow(groups, 1);
        clickRow(groups, 2, Qt::ControlModifier);
        QCOMPARE(window.shown(), threeSteps);
        QCOMPARE(window.board().spotlight().outlined.size(), 2U);
        QCOMPARE(window.board().spotlight().outlined.back().letter, "C");
        QVERIFY(window.board().spotlight().outlined.back().patch.contains({0, 2}));
    }

    void survivesLoadingAndClosingInMidAnimation()
    {
        BlockWindow window(threeSteps);
        trigger(window.editor(), "play");
        window.playback().advance(1700ms);
        window.open("next.txt", "2 1\n1 1\n1 1\n");
        QVERIFY(window.text("stepNumber").startsWith("1 step"));
        QCOMPARE(window.shown(), "2 1\n1 1\n1 1\n");
        trigger(window.editor(), "play");
        window.playback().advance(800ms);
        window.editor().repaint();
        QCOMPARE(window.text("score"), "16");
    }

    void keepsTheBoardAfterBadInput()
    {
        BlockWindow window(threeSteps);
        window.open("bad.txt", "2 1\n1 -1\n1 x\n");
        QVERIFY(noticeIn(window.window).startsWith("bad.txt:3: “x”"));
        QCOMPARE(window.shown(), threeSteps);
    }

    void savesTheStartThePositionAndTheTrace()
    {
        BlockWindow window(threeSteps);
        window.playback().seek(Moment::afterSteps(1));
        trigger(window.window, "saveAs");
        pickFile(window.home.path("start.txt"));
        QTRY_COMPARE(window.editor().document().displayName(), "start.txt");
        QCOMPARE(window.home.read("start.txt"), threeSteps);
        trigger(window.editor(), "savePosition");
        pickFile(window.home.path("now.txt"));
        QTRY_COMPARE(window.home.read("now.txt"), afterOneStep);
        trigger(window.editor(), "exportTrace");
        pickFile(window.home.path("trace.txt"));
        QTRY_VERIFY(window.home.read("trace.txt").endsWith("# Final score\n33\n"));
        QCOMPARE(window.editor().document().displayName(), "start.txt");

        window.window.workspace().saver().writeCopy(window.home.path("start.txt"),
                                                    [] { return QByteArray(); });
        settle(window.window);
        QVERIFY(noticeIn(window.window).contains("the file is open"));
        QCOMPARE(window.home.read("start.txt"), threeSteps);
    }

    void letsTheUserPlay()
    {
        BlockWindow window(threeSteps);
        trigger(window.editor(), "playMode");
        window.clickCell({1, 1});
        QVERIFY(window.editor().status().startsWith("Several groups"));
        window.clickCell({0, 2});
        window.finishAnimation();
        QCOMPARE(window.text("score"), "9");
        QCOMPARE(window.text("autoplayScore"), "33");

        window.click("takeBackButton");
        QCOMPARE(window.shown(), threeSteps);
        window.editor().undoStack().redo();
        window.finishAnimation();
        trigger(window.editor(), "play");
        window.finishAnimation();
        QCOMPARE(window.text("score"), "29");
        QCOMPARE(window.text("outlook"), "The autoplay beats you by 4.");

        trigger(window.editor(), "watchMode");
        QCOMPARE(window.text("outlook"), "Final score: 33");
        QVERIFY(!window.editor().document().isModified());
    }

    void editsWithALiveScore()
    {
        BlockWindow window(threeSteps);
        trigger(window.editor(), "editMode");
        QCOMPARE(window.text("finalScore"), "33");
        dragThrough(window.view(), {{0, 2}, {2, 2}, {2, 1}});
        QCOMPARE(window.text("finalScore"), "81");
        window.click("brush-1");
        window.clickCell({0, 0});
        QCOMPARE(window.text("finalScore"), "64");
        QTest::keyClick(&child<QSpinBox>(window.editor(), "boardSide"), Qt::Key_Up);
        QTest::keyClick(&child<QSpinBox>(window.editor(), "boardColors"), Qt::Key_Down);
        QCOMPARE(window.shown(), "4 2\n-1 1 1 -2\n1 0 1 -2\n1 1 1 -2\n-2 -2 -2 -2\n");
        QVERIFY(window.text("judgeNote").startsWith("7 empty"));

        QCOMPARE(window.editor().undoStack().count(), 4);
        window.editor().undoStack().setIndex(0);
        QCOMPARE(window.shown(), threeSteps);
        QCOMPARE(window.text("finalScore"), "33");
        QCOMPARE(child<QSpinBox>(window.editor(), "boardSide").value(), 3);
    }

    void generatesAndStartsAfresh()
    {
        BlockWindow window(threeSteps);
        trigger(window.editor(), "generateBoard");
        auto &generate = awaitDialog<GenerateDialog>();
        child<QSpinBox>(generate, "side").setValue(8);
        child<QSpinBox>(generate, "seed").setValue(7);
        generate.accept();
        Random random(7);
        QCOMPARE(window.shown(), boardText(generateBoard({8, 3}, random)));
        QCOMPARE(window.editor().document().location().path, "");

        trigger(window.window, "new");
        auto &fresh = awaitDialog<GenerateDialog>();
        child<QSpinBox>(fresh, "side").setValue(2);
        child<QCheckBox>(fresh, "random").setChecked(false);
        fresh.accept();
        QCOMPARE(window.shown(), "2 3\n-2 -2\n-2 -2\n");
        QCOMPARE(window.view().objectName(), "editBoard");
    }
};

GRIDWRIGHT_GUI_TEST(TestBlockTab)

} // namespace tst_block_tab

#include "tst_block_tab.moc"
