#include "model/nonogram/puzzle/picture_model.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "widgets/controls/transport_bar.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/play/play_page.h"
#include "widgets/shell/banner.h"

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QSemaphore>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTextEdit>
#include <QThreadPool>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_play_page {

namespace {

const QString house = "..#../.###./#####/.#.#./.###.";

} // namespace

class TestPlayPage : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        QCoreApplication::setOrganizationName("tests");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder->path());
    }

    void cleanup() { m_page.reset(); }

    void playsToTheWinAndLeavesTheDesignUnchanged()
    {
        QUndoStack designHistory;
        PictureModel design(designHistory);
        design.setCells(drawn(house));
        const Puzzle puzzle = Puzzle::fromPicture(design.cells(), {}, {.description = "A <b>house</b>"});
        open(puzzle);
        drag({0, 0}, {0, 0}); // A slip, taken back.
        m_page->undoStack().undo();
        drag({2, 0}, {2, 4});
        drag({1, 1}, {4, 1});
        drag({4, 3}, {1, 3});
        drag({0, 2}, {1, 2});
        QVERIFY(!story().contains("house"));
        QVERIFY(winText().isEmpty());

        drag({4, 2}, {4, 2});
        QVERIFY(winText().contains("without a hint"));
        QVERIFY(story().contains("A <b>house</b>"));
        QVERIFY(story().contains(QChar::ObjectReplacementCharacter));
        drag({0, 0}, {0, 0});
        QCOMPARE(shown(), house);
        QCOMPARE(drawing(design.cells()), house);
        QCOMPARE(designHistory.count(), 0);
        QVERIFY(m_page->puzzle() == puzzle);
    }

    void dragsKeepToALineAndPassOverOtherMarks()
    {
        open(Puzzle::fromPicture(drawn(house)));
        drag({1, 2}, {1, 2}, Qt::RightButton);
        drag({1, 0}, {2, 4});
        QCOMPARE(shown(), "...../##.##/...../...../.....");
        QCOMPARE((marks()[{1, 2}]), crossMark);
        QVERIFY(m_page->session().clueModel().state({Axis::Row, 1}).broken);
        drag({1, 1}, {1, 3});
        QCOMPARE(shown(), "...../#...#/...../...../.....");
        QCOMPARE((marks()[{1, 2}]), crossMark);
        action("mark-clear")->trigger();
        drag({1, 4}, {1, 0});
        QVERIFY(!hasMarks(marks()));
        QCOMPARE(m_page->undoStack().count(), 4);
    }

    void countsTheDragAndItsBlock()
    {
        PlaySession session(Puzzle::fromPicture(drawn(house)), ProgressStore(m_folder->path()));
        GridView view(session.marks());
        MarkTool tool(session, view);
        tool.press({{2, 0}});
        QCOMPARE(tool.counter(), "");
        tool.drag({{2, 1}});
        QCOMPARE(tool.counter(), "2");
        tool.release();
        tool.press({{2, 2}});
        tool.drag({{3, 40}});
        QCOMPARE(tool.counter(), "3 (5)");
        tool.cancel();
        QCOMPARE(tool.counter(), "");
    }

    void playsInColourByKeyboardAlone()
    {
        open(Puzzle::fromPicture(drawn("ab/.b"), paletteOf(2)));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Backspace, Qt::Key_2, Qt::Key_Right,
                                  Qt::Key_Return, Qt::Key_Up, Qt::Key_Return})
            QTest::keyClick(&m_page->gridView(), key);
        QCOMPARE((marks()[{1, 0}]), crossMark);
        QVERIFY(m_page->session().isWon());
    }

    void hintsComeInStagesAndFinishThePuzzle()
    {
        open(Puzzle{.clues = cluesOf(drawn(house))});
        drag({0, 0}, {0, 0});
        askForHint();
        QVERIFY2(story().startsWith("There is a mistake in"), qPrintable(story()));
        finishHint();
        QVERIFY(!hasMarks(marks()));

        askForHint();
        QCOMPARE(story(), "Look at row 3.");
        action("hint")->trigger();
        QVERIFY(story().endsWith("all the room there is."));
        action("hint")->trigger();
        QVERIFY(story().endsWith("Fill cells 1–5."));
        QVERIFY(!hasMarks(marks()));
        action("hint")->trigger();
        for (int hint = 0; hint < 25 && !m_page->session().isWon(); ++hint) {
            askForHint();
            finishHint();
        }
        QCOMPARE(shown(), house);
        QVERIFY(winText().startsWith("Solved in"));
    }

    void aLongSearchDoesNotBlockTheWindow()
    {
        open(Puzzle::fromPicture(drawn(house)));
        // The only worker is kept busy, so no search can end.
        QThreadPool &pool = *QThreadPool::globalInstance();
        QSemaphore gate;
        const auto release = qScopeGuard([&, threads = pool.maxThreadCount()] {
            gate.release();
            pool.setMaxThreadCount(threads);
            pool.waitForDone();
        });
        pool.setMaxThreadCount(1);
        pool.start([&] { gate.acquire(); });
        action("hint")->trigger();
        drag({2, 2}, {2, 2});
        QVERIFY(hasMarks(marks()));
        QCOMPARE(hintButtonText(), "Hint");
    }

    void showsMistakesOnlyIfAskedToAndRemembersThat()
    {
        open(Puzzle::fromPicture(drawn(house)));
        drag({0, 1}, {0, 1});
        const QRect cell = m_page->gridView().visualRect(m_page->gridView().model()->index(0, 1));
        const auto look = [&] { return m_page->gridView().viewport()->grab(cell).toImage(); };
        const QImage plain = look();
        m_page->findChild<QAbstractButton *>("showMistakesButton")->click();
        QTRY_VERIFY(look() != plain);

        open(Puzzle::fromPicture(drawn(house)));
        QVERIFY(action("showMistakes")->isChecked());
        QCOMPARE((marks()[{0, 1}]), 1);
    }

    void theTimerPausesWithTheWindow()
    {
        open(Puzzle::fromPicture(drawn(house)));
        const Stopwatch &stopwatch = m_page->session().stopwatch();
        QTRY_VERIFY(stopwatch.elapsed().count() > 0);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(!stopwatch.isRunning());
        QVERIFY(m_page->findChild<QLabel *>("timer")->text().contains("paused"));
        m_page->activateWindow();
        QTRY_VERIFY(stopwatch.isRunning());
        m_page->hide();
        QVERIFY(!stopwatch.isRunning());
    }

    void aPauseHidesThePuzzleAndStopsTheTimer()
    {
        open(Puzzle::fromPicture(drawn(house)));
        const Stopwatch &stopwatch = m_page->session().stopwatch();
        drag({2, 0}, {2, 0});
        askForHint();
        QTest::keyClick(&m_page->gridView(), Qt::Key_P);
        QVERIFY(!m_page->gridView().isVisible() && !stopwatch.isRunning());
        QVERIFY(!story().contains("Look at") && !action("hint")->isEnabled());
        QVERIFY(winText().isEmpty());
        QTest::keyClick(m_page->focusWidget(), Qt::Key_Space);
        QVERIFY(m_page->gridView().hasFocus() && stopwatch.isRunning());

        action("pause")->trigger();
        m_page->undoStack().undo();
        QVERIFY(m_page->gridView().isVisible() && stopwatch.isRunning());
    }

    void remembersTheCellsThatHintsFilled()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn(house));
        const auto note = [this](Cell cell) { return m_page->gridView().layerNotes(cell).join(u' '); };
        open(puzzle);
        askForHint();
        finishHint();
        drag({0, 2}, {0, 2});
        open(puzzle);
        QCOMPARE(note({2, 0}), "From a hint");
        QCOMPARE(note({0, 2}), "");
        action("restart")->trigger();
        drag({2, 0}, {2, 0});
        QCOMPARE(note({2, 0}), "");
    }

    void anUndoDuringAReplayWinsNothing()
    {
        open(Puzzle::fromPicture(drawn(house)));
        action("restart")->trigger();
        action("watch")->trigger();
        QAction *last = m_page->findChild<TransportBar *>()->lastAction();
        QTRY_VERIFY(last->isEnabled());
        last->trigger();
        m_page->undoStack().undo();
        QVERIFY(action("hint")->isEnabled() && winText().isEmpty());
    }

    void watchingUsesTheTransportAndRestoresTheMarks()
    {
        open(Puzzle::fromPicture(drawn(house)));
        drag({0, 0}, {0, 0});
        const Marks own = marks();
        const auto look = [this] { return m_page->gridView().viewport()->grab().toImage(); };
        const QImage before = look();
        auto *transport = m_page->findChild<TransportBar *>();
        QVERIFY(!transport->isVisible());
        action("watch")->trigger();
        QVERIFY(transport->isVisible());
        QVERIFY(!m_page->session().stopwatch().isRunning());
        QTRY_VERIFY(transport->lastAction()->isEnabled());
        transport->lastAction()->trigger();
        drag({0, 0}, {0, 0});
        QCOMPARE(shown(), house);
        QVERIFY(story().endsWith("The puzzle is solved."));
        QVERIFY(winText().isEmpty());
        QTest::keyClick(&m_page->gridView(), Qt::Key_Escape);
        QVERIFY(!action("watch")->isChecked());
        QVERIFY(marks() == own);
        QTRY_COMPARE(look(), before);
    }

    void canGoInTheMiddleOfADrag()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn(house));
        open(puzzle);
        QTest::mousePress(m_page->gridView().viewport(), Qt::LeftButton, {}, centreOf({2, 0}));
        open(puzzle);
        QCOMPARE((marks()[{2, 0}]), 1);
    }

private:
    void open(const Puzzle &puzzle)
    {
        m_page.reset();
        m_page = std::make_unique<PlayPage>(puzzle, ProgressStore(m_folder->path()));
        m_page->resize(1000, 600);
        m_page->show();
        m_page->activateWindow();
        m_page->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(m_page.get()));
    }

    QPoint centreOf(Cell cell) const
    {
        return m_page->gridView().gridGeometry().rectOf(cell).center().toPoint();
    }

    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton)
    {
        QWidget *viewport = m_page->gridView().viewport();
        QTest::mousePress(viewport, button, {}, centreOf(from));
        QTest::mouseMove(viewport, centreOf(to));
        QTest::mouseRelease(viewport, button, {}, centreOf(to));
    }

    void askForHint()
    {
        action("hint")->trigger();
        QVERIFY(QTest::qWaitFor([this] { return hintButtonText() == "Why?"; }));
    }

    void finishHint()
    {
        for (int stage = 0; stage < 3; ++stage) {
            m_page->grab(); // Each stage is painted too.
            action("hint")->trigger();
        }
    }

    QAction *action(const QString &name) const { return m_page->findChild<QAction *>(name); }
    QString hintButtonText() const { return m_page->findChild<QAbstractButton *>("hintButton")->text(); }
    QString story() const { return m_page->findChild<QTextEdit *>("story")->toPlainText(); }
    QString winText() const { return m_page->findChild<Banner *>("winBanner")->text(); }
    const Marks &marks() const { return m_page->session().marks().cells(); }
    QString shown() const { return drawing(pictureOf(marks())); }

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<PlayPage> m_page;
};

GRIDWRIGHT_GUI_TEST(TestPlayPage)

} // namespace tst_play_page

#include "tst_play_page.moc"
