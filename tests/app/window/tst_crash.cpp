#include "app/window/theme.h"
#include "model/base/files.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"
#include "widgets/controls/preferences.h"

#include <QDir>
#include <QMessageBox>
#include <QProcess>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_crash {

namespace {

const QByteArray board = "2 1\n1 1\n0 -1\n";

/// The child process: edits both tabs, and is still in a stroke when it is killed.
int editUntilKilled(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().at(1);
    Home::use(folder);
    MainWindow window;
    startWindow(window, {folder + "/work.txt"});
    dragThrough(viewIn(window), {{0, 0}, {0, 1}});
    currentIn(window).setText(MetadataField::Title, "Not lost");
    window.workspace().openSource({Source::Origin::Pasted, {}, board});
    settle(window);
    window.showTab(&window.nonogramTab());
    pressAt(viewIn(window), {1, 2});
    return QApplication::exec();
}

const Suite victimSuite("edit_until_killed", editUntilKilled);

void recoverBoth(MainWindow &window)
{
    answer(0);
    settle(window);
    QVERIFY(window.workspace().current(nonogramGame)->isModified()
            && window.blockTab().editor().document().isModified());
}

} // namespace

/// What survives a crash, and what earlier releases left behind.
class TestCrash : public QObject
{
    Q_OBJECT

private slots:
    void workComesBackAfterAKill()
    {
        const Home home;
        home.write("work.txt", "2 3\n...\n...\n");
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"edit_until_killed", home.path({})});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 2, 60'000);
        QVERIFY(claimOrphans(recoveryFolder()).sound.isEmpty());
        victim.kill();
        QVERIFY(victim.waitForFinished());

        MainWindow window;
        window.start();
        window.show();
        recoverBoth(window);
        QCOMPARE(pictureIn(window), "##./...");
        QCOMPARE(currentIn(window).metadata().title, "Not lost");
        QCOMPARE(*window.blockTab().editor().document().recoveryContent()(), board);
        QCOMPARE(recoveryFiles(), 2);

        window.workspace().saver().save(currentIn(window));
        answer(1); // The judge's format has no title.
        QTRY_COMPARE(recoveryFiles(), 1);
        QCOMPARE(home.read("work.txt"), "2 3\n##.\n...\n");
    }

    void recoveryFilesOfVersion1OpenWhole()
    {
        const Home home;
        QVERIFY(QDir().mkpath(recoveryFolder()));
        for (const QString name : {"/nonogram-1.recovery", "/blocks-1.recovery"})
            QVERIFY(QFile::copy(sourcePath("tests/samples/app" + name), recoveryFolder() + name));
        MainWindow window;
        window.start();
        window.show();
        recoverBoth(window);

        const auto &document = currentIn<CollectionDocument>(window);
        Puzzle expected =
            Puzzle::fromPicture(drawn("ab./.ba"), {QColor(0xfffbe6), {QColor(0x102030), QColor(0xd9412b)}},
                                {"Två <&> \"둘\"", "Gridwright", "© 2026", "MIT", "Two\nlines"});
        expected.lockedCells = {{1, 2}};
        QVERIFY(*document.member(1).puzzle == expected);
        QCOMPARE(document.location().path, "/puzzles/pair.nonpack");
        QCOMPARE(document.nameOf(0), "One");
        QCOMPARE(document.storage().format, Format::NonPack);
        QCOMPARE(*window.blockTab().editor().document().recoveryContent()(), board);
    }

    void aProgramsRecoveryFileOpensWhole()
    {
        const Home home;
        QVERIFY(QDir().mkpath(recoveryFolder()));
        QVERIFY(QFile::copy(sourcePath("tests/samples/app/program-2.recovery"),
                            recoveryFolder() + "/a.recovery"));
        MainWindow window;
        window.start();
        window.show();
        answer(0);
        settle(window);
        const Document &program = window.blockTab().editor().document();
        QVERIFY(program.isModified());
        QCOMPARE(program.displayName(), "main.py");
        QCOMPARE(*program.recoveryContent()(), "# 중력\nprint(input())\n");
    }

    void settingsOfVersion1AreUnderstood()
    {
        const Home home;
        QVERIFY(QDir().mkpath(QFileInfo(QSettings().fileName()).path()));
        QVERIFY(writeFile(QSettings().fileName(), *readFile(sourcePath("tests/samples/app/settings-1.ini"))));
        const MainWindow window;
        QCOMPARE(&window.currentTab(), &window.blockTab());
        QCOMPARE(savedTheme(), Theme::Dark);
        QCOMPARE(preferences::lastFolder.value(), "/puzzles");
        QVERIFY(child<QAction>(window, "language-ko").isChecked());
        QVERIFY(!child<QAction>(window, "animations").isChecked());
        QVERIFY(!child<QAction>(window.nonogramTab().editor(), "markProblems").isChecked());
    }
};

GRIDWRIGHT_GUI_TEST(TestCrash)

} // namespace tst_crash

#include "tst_crash.moc"
