#include "model/formats/reading.h"
#include "tests/widgets/nonogram/tab_bench.h"
#include "widgets/clues/clue_tiles.h"
#include "widgets/common/banner.h"
#include "widgets/exchange/booklet_list.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/exchange/publish_dialog.h"
#include "widgets/exchange/puzzle_chooser.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPushButton>
#include <QTreeView>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace gridwright;
using namespace gridwright::test;

namespace {

const QByteArray twoPuzzles =
    "width 1\nheight 1\nrows\n1\ncolumns\n1\n====\nwidth 2\nheight 1\nrows\n1\ncolumns\n1\n0\n";

} // namespace

class TestNonogramFiles : public QObject
{
    Q_OBJECT

private slots:
    void asksWhichOfTwoReadingsIsMeant()
    {
        TabBench bench;
        bench.offer("a.txt", "1\n1\n1\n1\n");
        QVERIFY(answer(1).contains("more than one format"));
        QTRY_COMPARE(bench.shown(), "#/#/#/#");
    }

    void aBadFileLeavesTheDocumentAsItWas()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.offer("<b>bad.txt", "2 3\n###\n#\n");
        QTRY_VERIFY(bench.message().startsWith("<b>bad.txt:3: "));
        QCOMPARE(bench.shown(), "##");
        QVERIFY(bench.tab.undoStack().canUndo());
    }

    void aSelectionDoesNotPassToTheNextFile()
    {
        TabBench bench("#..");
        trigger(bench.tab, "tool-select");
        dragThrough(bench.tab.gridView(), {{0, 0}, {0, 1}});
        QVERIFY(bench.tab.status().contains("selected"));
        bench.open("same-size.txt", "1 3\n..#\n");
        QVERIFY(!bench.tab.status().contains("selected"));
    }

    void unsavedWorkIsAskedAbout()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.offer("next.txt", "1 1\n#\n");
        QVERIFY(answer(-1).contains("start.pbn"));
        QCOMPARE(bench.shown(), "##");
        bench.offer("next.txt", "1 1\n#\n");
        answer(0);
        QTRY_COMPARE(bench.shown(), "#");
        QCOMPARE(drawing(*readPuzzles(bench.home.read("start.pbn"))->puzzles[0].picture), "##");
    }

    void reopeningAfterTheQuestionShowsWhatWasSaved()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.tab.load(*Source::read(bench.home.path("start.pbn")));
        answer(0);
        QTRY_COMPARE(bench.tab.undoStack().count(), 0);
        QCOMPARE(bench.shown(), "##");
        QVERIFY(!bench.tab.document().changedOnDisk());
    }

    void aRunningSaveIsWaitedForInsteadOfAskedAbout()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.tab.save();
        bool safe = false;
        bool outdated = false;
        bench.tab.confirmDiscard([&] { outdated = true; });
        bench.tab.confirmDiscard([&] { safe = true; });
        QVERIFY(!safe && !QApplication::activeModalWidget());
        QTRY_VERIFY(safe);
        QVERIFY(!outdated);
    }

    void aSaveDuringSaveAsGoesToTheNewFile()
    {
        TabBench bench("#..");
        const QByteArray original = bench.home.read("start.pbn");
        bench.tab.saveAs();
        pickFile(bench.home.path("new.pbn"));
        QVERIFY(bench.tab.isWriting());
        dragThrough(bench.tab.gridView(), {{0, 2}});
        bench.tab.save();
        QTRY_VERIFY(!bench.tab.document().isModified());
        QCOMPARE(bench.home.read("start.pbn"), original);
        QCOMPARE(drawing(*readPuzzles(bench.home.read("new.pbn"))->puzzles[0].picture), "#.#");
    }

    void aSavedNameEndsInAnExtension_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("saved");
        QTest::newRow("bare") << "cat" << "cat.pbn";
        QTest::newRow("abbreviation") << "Mr. Smith" << "Mr. Smith.pbn";
        QTest::newRow("version") << "ring.v2" << "ring.v2.pbn";
        QTest::newRow("own extension") << "ring.v2.bak" << "ring.v2.bak";
    }

    void aSavedNameEndsInAnExtension()
    {
        QFETCH(QString, typed);
        QFETCH(QString, saved);
        TabBench bench("#.");
        bench.tab.saveAs();
        pickFile(bench.home.path(typed));
        QTRY_COMPARE(bench.tab.document().location().path, bench.home.path(saved));
    }

    void aCompletedNameDoesNotOverwriteUnasked()
    {
        TabBench bench("#.");
        bench.home.write("ring.v2.pbn", "older work");
        const auto saveAndAnswer = [&](int choice) {
            bench.tab.saveAs();
            pickFile(bench.home.path("ring.v2"));
            return answer(choice);
        };
        QVERIFY(saveAndAnswer(0).contains("ring.v2.pbn"));
        QVERIFY(!bench.tab.isWriting());
        QCOMPARE(bench.home.read("ring.v2.pbn"), "older work");
        saveAndAnswer(1);
        QTRY_COMPARE(bench.home.read("ring.v2.pbn"), bench.home.read("start.pbn"));
    }

    void aFileWaitsForAnOpenDialog()
    {
        TabBench bench("#.");
        trigger(bench.tab, "resize");
        bench.offer("next.txt", "1 1\n#\n");
        QTRY_VERIFY(!bench.tab.parser().isRunning());
        QCOMPARE(bench.shown(), "#.");
        awaitDialog<QDialog>().reject();
        QTRY_COMPARE(bench.shown(), "#");
    }

    void aFileWaitsForADialogThatOpenedDuringTheSave()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.offer("next.txt", "1 1\n#\n");
        answer(0);
        trigger(bench.tab, "resize");
        QTRY_VERIFY(!bench.tab.isWriting());
        QCOMPARE(bench.shown(), "##");
        awaitDialog<QDialog>().reject();
        QTRY_COMPARE(bench.shown(), "#");
    }

    void aLossySaveSaysWhatItDropsAndOffersPbn()
    {
        TabBench bench;
        bench.open("plain.txt", "1 2\n#.\n");
        bench.tab.document().setText(PuzzleDocument::Field::Title, "Dot");
        bench.tab.save();
        QVERIFY(answer(0).contains("title"));
        pickFile(bench.home.path("whole"));
        QTRY_COMPARE(bench.tab.document().displayName(), "whole.pbn");
        QCOMPARE(readPuzzles(bench.home.read("whole.pbn"))->puzzles[0].metadata.title, "Dot");
        QCOMPARE(bench.home.read("plain.txt"), "1 2\n#.\n");
    }

    void theWayAroundALossIsAnotherFile()
    {
        TabBench bench;
        bench.open("rich.pbn", "<puzzle><solution type='goal'><image>|X|</image></solution>"
                               "<solution type='saved'><image>|?|</image></solution></puzzle>");
        bench.tab.save();
        answer(0);
        QVERIFY(awaitDialog<QFileDialog>().selectedFiles().first().endsWith("rich-2.pbn"));
    }

    void aFileKeepsItsFormatWhateverItsName()
    {
        TabBench bench;
        bench.open("disguised.txt", "width 2\nheight 1\nrows\n1\ncolumns\n1\n0\n");
        QTRY_COMPARE(bench.shown(), "#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.tab.save();
        QTRY_VERIFY(!bench.tab.document().isModified());
        QCOMPARE(readPuzzles(bench.home.read("disguised.txt"))->format, Format::Non);
    }

    void aFileThatChangedOnDiskIsNotOverwrittenUnasked()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.home.write("start.pbn", "theirs");
        bench.tab.save();
        QVERIFY(answer(-1).contains("changed on disk"));
        QCOMPARE(bench.home.read("start.pbn"), "theirs");
        bench.tab.save();
        answer(1);
        QTRY_VERIFY(!bench.tab.document().isModified());
    }

    void aFailingSaveLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        TabBench bench("#.");
        const QByteArray old = bench.home.read("start.pbn");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        rlimit normal{};
        getrlimit(RLIMIT_FSIZE, &normal);
        const rlimit fullDisk{16, normal.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        setrlimit(RLIMIT_FSIZE, &fullDisk);
        bench.tab.save();
        const bool reported = QTest::qWaitFor([&] { return bench.message().contains("cannot write"); });
        setrlimit(RLIMIT_FSIZE, &normal);
        QVERIFY(reported);
        QCOMPARE(bench.home.read("start.pbn"), old);
        QVERIFY(bench.tab.document().isModified());
#else
        QSKIP("A full disk is imitated with a POSIX limit");
#endif
    }

    void savingOnePuzzleOfASetKeepsTheOthers()
    {
        TabBench bench;
        bench.offer("set.nonpack", twoPuzzles);
        auto &chooser = awaitDialog<PuzzleChooser>();
        auto *list = chooser.findChild<QTreeView *>();
        list->setCurrentIndex(list->model()->index(1, 0));
        chooser.accept();
        QTRY_COMPARE(bench.shown(), "#.");
        for (const Cell cell : {Cell{0, 1}, Cell{0, 0}}) {
            dragThrough(bench.tab.gridView(), {cell});
            bench.tab.save();
            QTRY_VERIFY(!bench.tab.document().isModified());
        }
        const std::vector<Puzzle> saved = readPuzzles(bench.home.read("set.nonpack"))->puzzles;
        QCOMPARE(saved.size(), 2U);
        QCOMPARE(saved[0].size(), QSize(1, 1));
        QCOMPARE(drawing(*saved[1].picture), ".#");
    }

    void saveAsKeepsTheSetOrNotAsAsked()
    {
        TabBench bench;
        bench.offer("set.nonpack", twoPuzzles);
        awaitDialog<PuzzleChooser>().accept();
        QTRY_VERIFY(bench.tab.status().startsWith("Puzzle 1 of 2 · "));
        for (const auto &[name, choice, count] : {std::tuple("all.nonpack", 0, 2U), {"one.nonpack", 1, 1U}}) {
            QVERIFY(child<QAction>(bench.tab, "anotherPuzzle").isVisible());
            bench.tab.saveAs();
            pickFile(bench.home.path(name));
            answer(choice);
            QTRY_COMPARE(bench.tab.document().displayName(), name);
            QCOMPARE(readPuzzles(bench.home.read(name))->puzzles.size(), count);
        }
        QVERIFY(!child<QAction>(bench.tab, "anotherPuzzle").isVisible());
    }

    void aPuzzleIsNotSavedUnderTheNameOfAnotherKind()
    {
        TabBench bench;
        for (const char *name : {"a.pdf", "a.PNG", "a.gno"}) {
            bench.tab.saveAs();
            pickFile(bench.home.path(name));
            QVERIFY(answer(-1).contains("cannot save"));
            QVERIFY(!QFileInfo::exists(bench.home.path(name)));
        }
        bench.tab.saveAs();
        pickFile(bench.home.path("a.xml"));
        QTRY_COMPARE(bench.tab.document().displayName(), "a.xml");
    }

    void savingTheCluesOfAnAmbiguousPictureIsAskedAboutAfresh()
    {
        TabBench bench("#./..");
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Unique"));
        bench.tab.saveAs();
        pickFile(bench.home.path("a.mk"));
        QVERIFY(!answer(1).contains("not proven unique"));
        QTRY_COMPARE(bench.tab.document().displayName(), "a.mk");
        dragThrough(bench.tab.gridView(), {{1, 1}});
        bench.tab.save();
        QVERIFY(answer(-1).contains("not proven unique"));
    }

    void cluesAloneSayWhatBecameOfThem()
    {
        TabBench bench;
        bench.open("two.non", "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n");
        QTRY_VERIFY(bench.message().contains("only one of them"));
        bench.open("none.non", "width 2\nheight 1\nrows\n2\ncolumns\n1\n0\n");
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("No solution"));
        dragThrough(bench.tab.gridView(), {{0, 1}});
        QCOMPARE(bench.shown(), "..");
    }

    void aPictureThatDisagreesWithItsCluesIsOffered()
    {
        TabBench bench;
        bench.open("odd.non", "width 2\nheight 1\nrows\n1\ncolumns\n1\n0\ngoal \"11\"\n");
        QTRY_COMPARE(bench.shown(), "#.");
        bench.tab.banner().findChild<QPushButton *>()->click();
        QCOMPARE(bench.shown(), "##");
    }

    void anImageCanGoUnderTheOpenPicture()
    {
        TabBench bench("#.");
        bench.tab.importImage(pictureImage(drawn("#.#/.##"), {}));
        auto &trace = child<QPushButton>(awaitDialog<ImportDialog>(), "trace");
        QTRY_VERIFY(trace.isEnabled());
        trace.click();
        answer(1);
        QCOMPARE(bench.tab.document().tracing().size(), QSize(3, 2));
        QCOMPARE(bench.shown(), "#.");
    }

    void aBookletOutlastsItsDialog()
    {
        TabBench bench("#.");
        trigger(bench.tab, "print");
        auto &dialog = awaitDialog<PublishDialog>();
        dialog.findChild<BookletList *>()->addFiles({bench.home.write("set.nonpack", twoPuzzles)});
        QTRY_COMPARE(dialog.puzzleCount(), 3);
        const auto reopen = [&](int choice) {
            dialog.reject();
            trigger(bench.tab, "print");
            answer(choice);
            return awaitDialog<PublishDialog>().puzzleCount();
        };
        QCOMPARE(reopen(0), 3);
        bench.tab.document().setText(PuzzleDocument::Field::Title, "Changed");
        QCOMPARE(reopen(0), 3);
        QCOMPARE(dialog.findChild<PuzzleListModel *>()->items().first().name, "Changed");
        dialog.reject();
        bench.tab.undoStack().undo();
        bench.open("other.txt", "1 3\n###\n");
        QCOMPARE(reopen(0), 4);
        QCOMPARE(reopen(1), 1);
    }

    void anImportedImageIsNeverOverwritten()
    {
        TabBench bench;
        QBuffer png;
        QVERIFY(pictureImage(drawn("#.#/.##"), {}).save(&png, "PNG"));
        bench.offer("art.png", png.data());
        awaitDialog<ImportDialog>();
        QTRY_VERIFY(!bench.tab.findChild<ImportDialog *>()
                    || (bench.tab.findChild<ImportDialog *>()->accept(), false));
        QCOMPARE(bench.shown(), "#.#/.##");
        bench.tab.save();
        QVERIFY(awaitDialog<QFileDialog>().selectedFiles().first().endsWith("art.pbn"));
    }

    void aSaveOnTheWayKeepsTheModeAndTheChosenPuzzle()
    {
        TabBench bench;
        const auto choose = [](int row) {
            auto &chooser = awaitDialog<PuzzleChooser>();
            auto *list = chooser.findChild<QTreeView *>();
            list->setCurrentIndex(list->model()->index(row, 0));
            chooser.accept();
        };
        bench.offer("set.nonpack", twoPuzzles);
        choose(1);
        QTRY_COMPARE(bench.shown(), "#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        trigger(bench.tab, "openToSolve");
        pickFile(bench.home.path("set.nonpack"));
        choose(0);
        answer(0);
        QTRY_VERIFY(bench.tab.isSolving());
        QTRY_COMPARE(bench.shown(), "#");
    }

    void whatAPlayerWasNotToldComesWithThePicture()
    {
        TabBench bench;
        const QByteArray clues = "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n";
        bench.tab.loadIn(PuzzleMode::Solve, *Source::read(bench.home.write("two.non", clues)));
        QTRY_VERIFY(bench.shown().contains(u'#'));
        bench.tab.save();
        QVERIFY(!bench.tab.isWriting());
        QCOMPARE(bench.message(), "");
        trigger(bench.tab, "drawMode");
        QVERIFY(bench.message().contains("only one of them"));
    }

    void aLargePuzzleIsSolvedAtAReadableSize()
    {
        TabBench bench(QStringList(120, QString(120, u'#')).join(u'/'));
        QVERIFY(bench.tab.gridView().gridGeometry().cellSize < ClueTiles::minThickness);
        trigger(bench.tab, "solveMode");
        GridView &view = bench.tab.gridView();
        QVERIFY(view.gridGeometry().cellSize >= ClueTiles::minThickness);
        view.ensureVisible({119, 119});
        QVERIFY(view.viewport()->rect().contains(centreOf(view, {119, 119})));
        view.showWholeGrid();
        QVERIFY(view.gridGeometry().cellSize < ClueTiles::minThickness);
    }

    void aPlayerCanPutBackAFileThatWasOverwritten()
    {
        TabBench bench("#.");
        const QByteArray original = bench.home.read("start.pbn");
        trigger(bench.tab, "solveMode");
        bench.home.write("start.pbn", "theirs");
        bench.tab.save();
        answer(1);
        QTRY_COMPARE(bench.home.read("start.pbn"), original);
    }

    void openToSolveNeverShowsThePicture()
    {
        TabBench bench;
        trigger(bench.tab, "openToSolve");
        bool seen = false;
        connect(&bench.tab, &EditorTab::opened, this,
                [&] { seen = child<QWidget>(bench.tab, "pictureView").isVisible(); });
        pickFile(bench.home.write("secret.txt", "1 3\n##.\n"));
        QTRY_COMPARE(bench.tab.document().displayName(), "secret.txt");
        QVERIFY(!seen);
        QCOMPARE(drawing(bench.tab.gridView().cellModel().cells()), "...");
    }
};

QTEST_MAIN(TestNonogramFiles)
#include "tst_nonogram_files.moc"
