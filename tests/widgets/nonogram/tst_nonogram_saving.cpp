#include "model/nonogram/formats/reading.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QPushButton>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nonogram_saving {

class TestNonogramSaving : public QObject
{
    Q_OBJECT

private slots:
    void aSaveDuringSaveAsGoesToTheNewFile()
    {
        PuzzleBench bench("#..");
        const QByteArray original = bench.home.read("start.pbn");
        trigger(bench.window, "saveAs");
        pickFile(bench.home.path("new.pbn"));
        QVERIFY(bench.window.workspace().saver().isBusy());
        dragThrough(bench.view(), {{0, 2}});
        bench.run("save");
        QTRY_VERIFY(!bench.document().isModified());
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
        PuzzleBench bench("#.");
        trigger(bench.window, "saveAs");
        pickFile(bench.home.path(typed));
        QTRY_COMPARE(bench.document().location().path, bench.home.path(saved));
    }

    void aCompletedNameDoesNotOverwriteUnasked()
    {
        PuzzleBench bench("#.");
        bench.home.write("ring.v2.pbn", "older work");
        const auto saveAndAnswer = [&](int choice) {
            trigger(bench.window, "saveAs");
            pickFile(bench.home.path("ring.v2"));
            return answer(choice);
        };
        QVERIFY(saveAndAnswer(0).contains("ring.v2.pbn"));
        QVERIFY(!bench.window.workspace().saver().isBusy());
        QCOMPARE(bench.home.read("ring.v2.pbn"), "older work");
        saveAndAnswer(1);
        QTRY_COMPARE(bench.home.read("ring.v2.pbn"), bench.home.read("start.pbn"));
    }

    void aLossySaveSaysWhatItDropsAndOffersPbn()
    {
        PuzzleBench bench;
        bench.open("plain.txt", "1 2\n#.\n");
        bench.document().setText(MetadataField::Title, "Dot");
        bench.run("save");
        QVERIFY(answer(0).contains("title"));
        pickFile(bench.home.path("whole"));
        QTRY_COMPARE(bench.document().displayName(), "whole.pbn");
        QCOMPARE(readPuzzles(bench.home.read("whole.pbn"))->puzzles[0].metadata.title, "Dot");
        QCOMPARE(bench.home.read("plain.txt"), "1 2\n#.\n");
    }

    void theWayAroundALossIsAnotherFile()
    {
        PuzzleBench bench;
        bench.open("rich.pbn", "<puzzle><solution type='goal'><image>|X|</image></solution>"
                               "<solution type='saved'><image>|?|</image></solution></puzzle>");
        dragThrough(bench.view(), {{0, 0}});
        bench.run("save");
        answer(0);
        QVERIFY(awaitDialog<QFileDialog>().selectedFiles().first().endsWith("rich-2.pbn"));
    }

    void aFoundPictureOfAmbiguousCluesIsNotSaved()
    {
        PuzzleBench bench;
        bench.open("two.non", "rows\n1\n1\ncolumns\n1\n1\n");
        QTRY_VERIFY(bench.document().showsFoundPicture());
        bench.document().setText(MetadataField::Description, "Two ways");
        bench.run("save");
        QVERIFY(bench.home.read("two.non").contains("Two ways")
                && !bench.home.read("two.non").contains("goal"));
    }

    void aDoubtfulReadingIsSwappedInOneClick()
    {
        PuzzleBench bench;
        bench.open("lists.txt", "2\n1\n&\n1\n2\n0\n");
        QTRY_COMPARE(bench.shown(), "##./.#.");
        const Banner &banner = bench.editor().banner();
        QVERIFY(banner.text().contains("2 row(s), 3 column(s)"));
        banner.findChild<QPushButton *>()->click();
        QCOMPARE(bench.shown(), "#./##/..");
        bench.run("undo");
        QCOMPARE(bench.shown(), "##./.#.");
    }

    void notesAroundABoardAreKept()
    {
        PuzzleBench bench;
        bench.open("board.txt", "Case 7\n2 2\n1 2\n2 2\nexpected: 9\n");
        bench.run("save");
        QCOMPARE(bench.home.read("board.txt"), "Case 7\n2 2\n1 2\n2 2\nexpected: 9\n");
    }

    void aFileKeepsItsFormatWhateverItsName()
    {
        PuzzleBench bench;
        bench.open("disguised.txt", "width 2\nheight 1\nrows\n1\ncolumns\n1\n0\n");
        QTRY_COMPARE(bench.shown(), "#.");
        dragThrough(bench.view(), {{0, 1}});
        bench.run("save");
        QTRY_VERIFY(!bench.document().isModified());
        QCOMPARE(readPuzzles(bench.home.read("disguised.txt"))->format, Format::Non);
    }

    void aFileThatChangedOnDiskIsNotOverwrittenUnasked()
    {
        PuzzleBench bench("#.");
        dragThrough(bench.view(), {{0, 1}});
        bench.home.write("start.pbn", "theirs");
        bench.run("save");
        QVERIFY(answer(-1).contains("changed on disk"));
        QCOMPARE(bench.home.read("start.pbn"), "theirs");
        bench.run("save");
        answer(1);
        QTRY_VERIFY(!bench.document().isModified());
    }

    void aFailingSaveLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        PuzzleBench bench("#.");
        const QByteArray old = bench.home.read("start.pbn");
        dragThrough(bench.view(), {{0, 1}});
        rlimit normal{};
        getrlimit(RLIMIT_FSIZE, &normal);
        const rlimit fullDisk{16, normal.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        setrlimit(RLIMIT_FSIZE, &fullDisk);
        bench.run("save");
        const bool reported =
            QTest::qWaitFor([&] { return noticeIn(bench.window).contains("cannot write"); });
        setrlimit(RLIMIT_FSIZE, &normal);
        QVERIFY(reported);
        QCOMPARE(bench.home.read("start.pbn"), old);
        QVERIFY(bench.document().isModified());
#else
        QSKIP("A full disk is imitated with a POSIX limit");
#endif
    }

    void savingOnePuzzleOfASetKeepsTheOthers()
    {
        PuzzleBench bench;
        bench.open("set.nonpack", twoPuzzles);
        auto &set = currentIn<CollectionDocument>(bench.window);
        bench.window.workspace().present(*set.part(1));
        QTRY_COMPARE(bench.shown(), "#.");
        for (const Cell cell : {Cell{0, 1}, Cell{0, 0}}) {
            dragThrough(bench.view(), {cell});
            bench.run("save");
            QTRY_VERIFY(!bench.document().isModified());
        }
        const std::vector<Puzzle> saved = readPuzzles(bench.home.read("set.nonpack"))->puzzles;
        QCOMPARE(saved.size(), 2U);
        QCOMPARE(saved[0].size(), QSize(1, 1));
        QCOMPARE(drawing(*saved[1].picture), ".#");
    }

    void aCollectionIsNotSavedInAFormatForOnePuzzle()
    {
        PuzzleBench bench;
        bench.open("set.nonpack", twoPuzzles);
        bench.saveAs("one.non");
        QVERIFY(noticeIn(bench.window).contains("holds one puzzle"));
        QVERIFY(!QFileInfo::exists(bench.home.path("one.non")));
    }

    void undecodableBytesAreNotSavedOverUnasked()
    {
        PuzzleBench bench;
        const QByteArray old = "title \"\xbf\xc3\xbb\xa9\xb9\xcc\"\nwidth 2\nheight 1\ngoal 10\n";
        bench.open("owl.non", old);
        QVERIFY(bench.message().contains("UTF-8"));
        dragThrough(bench.view(), {{0, 1}});
        bench.run("save");
        QVERIFY(answer(-1).contains("drops"));
        QCOMPARE(bench.home.read("owl.non"), old);
    }

    void aPuzzleIsNotSavedUnderTheNameOfAnotherKind()
    {
        PuzzleBench bench;
        for (const char *name : {"a.pdf", "a.PNG", "a.gno"}) {
            trigger(bench.window, "saveAs");
            pickFile(bench.home.path(name));
            settle(bench.window);
            QVERIFY(noticeIn(bench.window).contains(QString(name) + ": Gridwright cannot save"));
            QVERIFY(!QFileInfo::exists(bench.home.path(name)));
        }
        trigger(bench.window, "saveAs");
        pickFile(bench.home.path("a.xml"));
        QTRY_COMPARE(bench.document().displayName(), "a.xml");
    }

    void savingTheCluesOfAnAmbiguousPictureIsAskedAboutAfresh()
    {
        PuzzleBench bench("#./..");
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("One solution"));
        trigger(bench.window, "saveAs");
        pickFile(bench.home.path("a.mk"));
        QVERIFY(!answer(1).contains("which solution is yours"));
        QTRY_COMPARE(bench.document().displayName(), "a.mk");
        dragThrough(bench.view(), {{1, 1}});
        bench.run("save");
        QVERIFY(answer(-1).contains("which solution is yours"));
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramSaving)

} // namespace tst_nonogram_saving

#include "tst_nonogram_saving.moc"
