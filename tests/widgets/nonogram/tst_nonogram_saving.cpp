#include "model/nonogram/formats/reading.h"
#include "tests/support/suite.h"
#include "tests/widgets/nonogram/tab_bench.h"
#include "widgets/nonogram/publish/puzzle_chooser.h"

#include <QFileDialog>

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
        choosePuzzle(1);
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
};

GRIDWRIGHT_GUI_TEST(TestNonogramSaving)

} // namespace tst_nonogram_saving

#include "tst_nonogram_saving.moc"
