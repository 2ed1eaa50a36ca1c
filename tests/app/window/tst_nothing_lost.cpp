#include "model/base/files.h"
#include "model/nonogram/editing/clues_document.h"
#include "model/nonogram/formats/reading.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QThreadPool>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nothing_lost {

namespace {

CollectionDocument &collectTwenty(MainWindow &window, const Home &home)
{
    QStringList paths;
    for (int width = 1; width <= 20; ++width)
        paths << home.write(QString("p%1.pbn").arg(width),
                            pbnOf(QString(width, u'#') + u'/' + QString(width, u'.')));
    window.nonogramTab().collect(paths);
    auto &collection = currentIn<CollectionDocument>(window);
    if (!QTest::qWaitFor([&] { return collection.partCount() == 20; }, 60'000))
        qFatal("The files were not added");
    return collection;
}

void saveAs(MainWindow &window, const QString &path)
{
    trigger(window, "saveAs");
    pickFile(path);
    settle(window);
}

/// The sheets that Publish mode shows, as SVG.
QByteArray exportedSheets(MainWindow &window, const Home &home, bool expectsWarning = false)
{
    window.editor().banner().showMessage(Tone::Info, "Not yet");
    trigger(window.editor(), "export-svg");
    if (expectsWarning)
        answer(0);
    pickFile(home.path("sheets.svg"));
    if (!QTest::qWaitFor([&] { return window.editor().banner().text().startsWith("Exported"); }, 60'000))
        return {};
    QByteArray svg = home.read("sheets.svg");
    QFile::remove(home.path("sheets.svg"));
    return svg;
}

QImage marked()
{
    QImage image(8, 4, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(1, 2, 3));
    return image;
}

} // namespace

/// The ways in which work could go missing, driven through the window. A window that is destroyed without
/// being closed stands for a crash.
class TestNothingLost : public QObject
{
    Q_OBJECT

private slots:
    void aCollectionIsAskedAboutOnQuittingAndComesBack()
    {
        const Home home;
        {
            MainWindow window;
            startWindow(window);
            collectTwenty(window, home);
            press(window, "Ctrl+Q");
            QVERIFY(answer(-1).startsWith("Save the changes"));
            QVERIFY(window.isVisible());
            press(window, "Ctrl+Q");
            answer(0);
            pickFile(home.path("book"));
            QTRY_VERIFY(!window.isVisible());
        }
        MainWindow window;
        startWindow(window);
        QCOMPARE(namesIn(window), QStringList("book.pbn"));
        QCOMPARE(currentIn<CollectionDocument>(window).nameOf(19), "p20");
    }

    void printingOnePuzzleLeavesTheCollectionAndKeepsItsSettings()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        CollectionDocument &collection = collectTwenty(window, home);
        window.workspace().present(*collection.part(6));
        press(window, "Ctrl+P");
        child<QCheckBox>(window.editor(), "onlySelected").click();
        child<QComboBox>(window.editor(), "perPage").setCurrentText("4");
        const QByteArray svg = exportedSheets(window, home);
        QVERIFY(svg.contains(">p7<") && !svg.contains(">p1<"));
        saveAs(window, home.path("book.pbn"));
        const PuzzleFile saved = *readPuzzles(home.read("book.pbn"));
        QCOMPARE(saved.puzzles.size(), 20U);
        QCOMPARE(saved.set.print["perPage"].toInt(), 4);
    }

    void everyEditedPuzzleIsPrintedAsItIsNow()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        CollectionDocument &collection = collectTwenty(window, home);
        saveAs(window, home.path("book.pbn"));
        for (const int row : {1, 2}) {
            window.workspace().present(*collection.part(row));
            dragThrough(viewIn(window), {{1, 0}});
            dragThrough(viewIn(window), {{0, 0}});
            QTest::keyClicks(&child<QLineEdit>(window.editor(), "title"), "New ");
            press(window, "Ctrl+S");
            QTRY_VERIFY(!window.isWindowModified());
        }
        press(window, "Ctrl+P");
        // The first has become ambiguous, which its old verdict would not tell.
        const QByteArray svg = exportedSheets(window, home, true);
        QVERIFY(svg.contains(">New p2<") && svg.contains(">New p3<"));
        QCOMPARE(drawing(*readPuzzles(home.read("book.pbn"))->puzzles[1].picture), ".#/#.");
    }

    void aChangedSourceIsOfferedOnAnotherDay()
    {
        const Home home;
        {
            MainWindow window;
            startWindow(window);
            collectTwenty(window, home).setTexts({}, {2}, {{MetadataField::Author, "Kim"}});
            saveAs(window, home.path("book.pbn"));
            window.close();
        }
        QVERIFY(!home.read("book.pbn").contains("p3.pbn"));
        home.write("p3.pbn", pbnOf("#####/#####/#####"));
        home.write("p4.pbn", home.read("p4.pbn") + '\n');
        QFile::remove(home.path("p5.pbn"));

        MainWindow window;
        startWindow(window);
        const Banner &banner = window.editor().banner();
        QTRY_VERIFY(banner.text().startsWith("1 puzzle"));
        banner.findChild<QPushButton *>()->click();
        press(window, "Ctrl+P");
        QVERIFY(exportedSheets(window, home).contains("5 × 3"));
        QCOMPARE(currentIn<CollectionDocument>(window).member(2).puzzle->metadata.author, "Kim");
        trigger(window, "undo");
        const QByteArray before = exportedSheets(window, home);
        QVERIFY(before.contains(">p3<") && !before.contains("5 × 3"));
    }

    void aFileThatIsDeletedWhileOpenIsUnsavedWork()
    {
        PuzzleBench bench("#.");
        const QByteArray bytes = bench.home.read("start.pbn");
        QVERIFY(QFile::remove(bench.home.path("start.pbn")));
        press(bench.window, "Ctrl+Q");
        QVERIFY(answer(-1).contains("deleted or moved"));
        QVERIFY(bench.window.isWindowModified());
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 1, 60'000);
        bench.run("save");
        QCOMPARE(bench.home.read("start.pbn"), bytes);
        QVERIFY(!bench.window.isWindowModified());

        QVERIFY(QFile::rename(bench.home.path("start.pbn"), bench.home.path("away.pbn")));
        QTRY_VERIFY_WITH_TIMEOUT(bench.window.isWindowModified(), 60'000);
        QVERIFY(QFile::rename(bench.home.path("away.pbn"), bench.home.path("start.pbn")));
        QTRY_VERIFY_WITH_TIMEOUT(!bench.window.isWindowModified(), 60'000);
    }

    void aDamagedRecoveryFileIsNamedOnceAndKept_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("header") << QByteArray("{\"format\":\"gridwr");
        QTest::newRow("content") << writeRecovery(
            {{.location = {"owl.pbn"}, .bytes = "{", .kind = "nonogram"}});
    }

    void aDamagedRecoveryFileIsNamedOnceAndKept()
    {
        QFETCH(const QByteArray, bytes);
        const Home home;
        QVERIFY(QDir().mkpath(recoveryFolder()));
        QVERIFY(writeFile(recoveryFolder() + "/a.recovery", bytes));
        QVERIFY(writeFile(recoveryFolder() + "/newer.recovery",
                          "{\"format\":\"gridwright-recovery\",\"version\":99}\n"));
        MainWindow window;
        startWindow(window);
        const QString kept = recoveryFolder() + "/a.recovery.damaged";
        QTRY_COMPARE(noticeIn(window),
                     QDir::toNativeSeparators(kept)
                         + ": the recovery file is damaged, so its unsaved work cannot be restored");
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(*readFile(kept), bytes);
        QCOMPARE(QDir(recoveryFolder()).entryList({"*.recovery"}), QStringList("newer.recovery"));
    }

    void aDamagedSettingsFileIsNamedOnce_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("syntax") << QByteArray("[window\nnonsense\n");
        QTest::newRow("open files") << QByteArray("[session]\ndocuments=a, b\n");
    }

    void aDamagedSettingsFileIsNamedOnce()
    {
        QFETCH(const QByteArray, damage);
        const Home home;
        const QString path = QSettings().fileName();
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        QVERIFY(writeFile(path, "[files]\nlastFolder=kept\n" + damage));
        {
            const std::optional<QString> damaged = repairSettingsFile();
            MainWindow window;
            window.start({home.write("a.pbn", pbnOf("#")), home.write("b.pbn", pbnOf("##"))}, damaged);
            showWindow(window);
            settle(window);
            QCOMPARE(noticeIn(window),
                     QDir::toNativeSeparators(path)
                         + ": the settings file is damaged; what could not be read is back at its default");
            window.close();
        }
        QVERIFY(!readFile(path)->contains("nonsense"));
        QVERIFY(!repairSettingsFile());
        QCOMPARE(QSettings().value("files/lastFolder"), "kept");
    }

    void typedCluesAreAskedAboutSavedAndReopened()
    {
        const Home home;
        const QString typed = QString("3 1 2\n").repeated(100) + "4 x";
        {
            MainWindow window;
            startWindow(window);
            press(window, "Ctrl+Shift+N");
            QTest::keyClicks(QApplication::focusWidget(), QString(typed).replace(u'\n', u'/'));
            press(window, "Ctrl+Q");
            QVERIFY(answer(0).contains("Typed clues"));
            pickFile(home.path("half"));
            QTRY_VERIFY(!window.isVisible());
        }
        MainWindow window;
        startWindow(window);
        QCOMPARE(namesIn(window), QStringList("half.gwclues"));
        QCOMPARE(currentIn<CluesDocument>(window).draft().lists[0], typed);
    }

    void everyKindOfDocumentIsRecovered()
    {
        const Home home;
        {
            MainWindow window;
            startWindow(window, {home.write("set.nonpack", twoPuzzles), home.write("one.pbn", pbnOf("#."))});
            auto &collection = currentIn<CollectionDocument>(window);
            collection.setInfo({}, {"Winter"});
            collection.moveParts({1}, 0);
            static_cast<PuzzleDocument *>(collection.part(1))->setTracing(marked());
            static_cast<PuzzleDocument *>(window.workspace().documentAt(home.path("one.pbn")))
                ->setTracing(marked());
            window.workspace().documentAt(home.path("one.pbn"))->setMode(solvingMode);
            press(window, "Ctrl+Shift+N");
            QTest::keyClicks(QApplication::focusWidget(), "3 1");
            QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 3, 60'000);
        }
        QThreadPool::globalInstance()->waitForDone();
        MainWindow window;
        startWindow(window);
        const QString offer = answer(0);
        QVERIFY(offer.contains("set.nonpack") && offer.contains("Typed clues"));
        settle(window);
        QStringList names = namesIn(window);
        names.sort();
        QCOMPARE(names, QStringList({"Typed clues", "one.pbn", "set.nonpack"}));
        const auto *collection =
            static_cast<CollectionDocument *>(window.workspace().documentAt(home.path("set.nonpack")));
        QCOMPARE(window.workspace().documentAt(home.path("one.pbn"))->mode(), solvingMode);
        QVERIFY(collection->isModified());
        QCOMPARE(collection->info().title, "Winter");
        QCOMPARE(collection->member(0).puzzle->size(), QSize(2, 1));
        QCOMPARE(collection->member(1).notes.tracing.image.image(), marked());
        QCOMPARE(static_cast<PuzzleDocument *>(window.workspace().documentAt(home.path("one.pbn")))
                     ->tracing()
                     .image.image(),
                 marked());
        QCOMPARE(window.workspace().findChild<CluesDocument *>()->draft().lists[0], "3 1");
    }

    void theOfferOfRecoveryLiesOverADialogThatAFileOpened()
    {
        const Home home;
        {
            MainWindow window;
            startWindow(window, {home.write("one.pbn", pbnOf("#."))});
            currentIn(window).setText(MetadataField::Title, "Unsaved");
            QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 1, 60'000);
        }
        QThreadPool::globalInstance()->waitForDone();
        MainWindow window;
        startWindow(window, {home.write("a.pgm", "P2 2 1 9 0 5\n")});
        QVERIFY(awaitDialog<QMessageBox>().parentWidget()->inherits("gridwright::ImportDialog"));
    }

    void anImageToTraceComesBackButStaysOutOfTheFile()
    {
        PuzzleBench bench("#.");
        const QByteArray plain = bench.home.read("start.pbn");
        bench.document().setTracing(marked());
        bench.document().rearrange({}, Rearrangement::flip(Qt::Vertical));
        const QTransform place = bench.document().tracing().place;
        bench.run("save");
        QCOMPARE(bench.home.read("start.pbn"), plain);

        bench.run("close");
        QVERIFY(QFile::rename(bench.home.path("start.pbn"), bench.home.path("moved.pbn")));
        bench.window.openFiles({bench.home.path("moved.pbn")});
        settle(bench.window);
        QCOMPARE(bench.document().tracing().image.image(), marked());
        QCOMPARE(bench.document().tracing().place, place);

        bench.document().setTracing({});
        bench.run("save");
        bench.run("close");
        bench.window.openFiles({bench.home.path("moved.pbn")});
        settle(bench.window);
        QVERIFY(bench.document().tracing().image.isNull());
    }

    void anImageToTraceStaysWithARenamedFileWhoseNameIsUsedAgain()
    {
        PuzzleBench bench("#.");
        const auto reopen = [&](const QString &name) {
            bench.run("close");
            bench.window.openFiles({bench.home.path(name)});
            settle(bench.window);
            return bench.document().tracing().image.image();
        };
        bench.document().setTracing(marked());
        bench.run("save");
        bench.run("close");
        QVERIFY(QFile::rename(bench.home.path("start.pbn"), bench.home.path("owl.pbn")));
        bench.open("next.pbn", pbnOf("###"));
        bench.saveAs("start.pbn");
        dragThrough(bench.view(), {{0, 1}});
        bench.run("save");
        QVERIFY(reopen("start.pbn").isNull());
        QCOMPARE(reopen("owl.pbn"), marked());

        bench.home.write("owl.pbn", pbnOf("#.", "Edited elsewhere"));
        QCOMPARE(reopen("owl.pbn"), marked());
    }

    void aSecondWindowLeavesTheOpenFilesToTheFirst()
    {
        const Home home;
        {
            MainWindow first;
            startWindow(first, {home.write("a.pbn", pbnOf("#."))});
            first.close();
        }
        {
            MainWindow first;
            startWindow(first);
            MainWindow second;
            startWindow(second, {home.write("b.pbn", pbnOf("##"))});
            QCOMPARE(namesIn(second), QStringList("b.pbn"));
            first.close();
            second.close();
        }
        MainWindow next;
        startWindow(next);
        QCOMPARE(namesIn(next), QStringList("a.pbn"));
    }

    void openingAndPastingAddDocumentsWithoutAQuestion()
    {
        PuzzleBench bench("#.");
        const auto &list = child<QTreeView>(bench.window.nonogramTab(), "documents");
        QVERIFY(list.isHidden());
        dragThrough(bench.view(), {{0, 1}});
        bench.view().zoomBy(0.5);
        const double zoom = bench.view().gridGeometry().cellSize;
        bench.open("next.txt", "1 1\n#\n");
        trigger(bench.editor(), "solveMode");
        QVERIFY(list.isVisible());
        QCOMPARE(list.model()->index(0, 0).data(Qt::AccessibleTextRole),
                 "start.pbn, 2 × 1, Unique, unsaved changes");
        QVERIFY(bench.document().summary().thumbnail.isNull());

        for (const char *board : {"2 1\n1 1\n1 -1\n", "1 1\n-1\n"}) {
            QGuiApplication::clipboard()->setText(board);
            bench.run("paste");
        }
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(namesIn(bench.window, "blocks").size(), 2);

        bench.window.openFiles({bench.home.path("start.pbn")});
        settle(bench.window);
        QCOMPARE(namesIn(bench.window), QStringList({"start.pbn", "next.txt"}));
        QCOMPARE(bench.view().gridGeometry().cellSize, zoom);
        press(bench.window, "Ctrl+Z");
        QCOMPARE(bench.shown(), "#.");
        press(bench.window, "Ctrl+PgDown");
        QCOMPARE(bench.view().objectName(), "playGrid");
    }

    void aRestartReopensEachFileInItsMode()
    {
        const Home home;
        {
            MainWindow window;
            startWindow(window,
                        {home.write("a.pbn", pbnOf("#.")), home.write("set.nonpack", twoPuzzles),
                         home.write("gone.pbn", pbnOf("#")), home.write("b.txt", "2 1\n1 1\n0 -1\n")});
            for (const char *keys : {"Ctrl+PgDown", "Ctrl+PgDown", "Ctrl+PgDown", "Ctrl+T", "Ctrl+2",
                                     "Ctrl+E", "Ctrl+1", "Ctrl+Q"})
                press(window, keys);
        }
        QFile::remove(home.path("gone.pbn"));
        MainWindow window;
        startWindow(window);
        QCOMPARE(namesIn(window), QStringList({"a.pbn", "set.nonpack"}));
        QVERIFY(noticeIn(window).contains("gone.pbn"));
        QCOMPARE(viewIn(window).objectName(), "playGrid");
        QCOMPARE(viewIn(window).cellModel().cells().size(), QSize(2, 1));
        QCOMPARE(window.blockTab().editor().gridView()->objectName(), "editBoard");
    }

    void aNewPuzzleHasTheLastAuthor()
    {
        PuzzleBench bench;
        QTest::keyClicks(&child<QLineEdit>(bench.editor(), "author"), "Kim");
        press(bench.window, "Ctrl+N");
        awaitDialog<QDialog>().accept();
        QCOMPARE(bench.document().displayName(), "Untitled");
        QCOMPARE(bench.document().metadata().author, "Kim");
        QVERIFY(!bench.document().isModified());
    }
};

GRIDWRIGHT_GUI_TEST(TestNothingLost)

} // namespace tst_nothing_lost

#include "tst_nothing_lost.moc"
