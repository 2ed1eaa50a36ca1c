#include "model/base/files.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#endif

namespace tst_executable {

namespace {

struct Outcome
{
    int exitCode = 0;
    QString output;
    QString errors;
};

/// Runs the real program, with no display.
Outcome run(const QStringList &arguments, const QByteArray &input = {}, const QString &language = "en")
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("LANGUAGE", language);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/gridwright", arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class TestExecutable : public QObject
{
    Q_OBJECT

private slots:
    void helpListsChoicesInTheDescription()
    {
        const QString help = run({"convert", "--help"}).output;
        QVERIFY(help.simplified().contains("--orientation <NAME> Print in portrait or landscape (default: "
                                           "whichever fits best). Names: auto, portrait, landscape."));
        QVERIFY2(help.contains("Add pages with the solutions."), "The descriptions have too narrow a column");
    }

    void everyCommandHasHelpThatEndsWithAnExample()
    {
        const QString overview = run({"--help"}).output;
        for (const QString name : {"clues", "score", "check", "walkthrough", "repair", "convert", "generate",
                                   "explain", "judge"}) {
            QVERIFY(overview.contains("\n  " + name));
            const Outcome help = run({name, "--help"});
            QCOMPARE(help.exitCode, 0);
            QVERIFY2(help.output.trimmed().section(u'\n', -1).contains("gridwright " + name),
                     qPrintable(name));
        }
    }

    void versionAndUsageErrors()
    {
        QVERIFY(run({"--version"}).output.startsWith("gridwright 3."));
        const Outcome unknown = run({"--frobnicate"});
        QCOMPARE(unknown.exitCode, 2);
        QVERIFY(unknown.output.isEmpty() && unknown.errors.contains("--frobnicate"));
        QCOMPARE(run({"chek"}).exitCode, 2);
    }

    void proseFollowsTheSystemsLanguage()
    {
        SKIP_ON_WINDOWS("The environment does not choose the language");
        QVERIFY(run({"check"}, "1 1\n#\n", "ko").output.contains("유일해"));
    }

    void aFaultyPuzzleKeepsItsPlaceInItsSet()
    {
        const QByteArray sound = "width 1\nheight 1\nrows\n1\ncolumns\n1\n";
        for (const QString command : {"clues", "check"}) {
            const Outcome outcome =
                run({command, "--json"}, sound + "====\nwidth 1\nheight x\n====\n" + sound);
            QCOMPARE(outcome.exitCode, 2);
            const QStringList records = outcome.output.split(u'\n', Qt::SkipEmptyParts);
            QCOMPARE(records.size(), 3);
            QVERIFY(records[1].contains(R"("error":)") && records[1].contains(R"("puzzle":2)"));
        }
    }

    void repairWorksInPlaceButNeverCutsASetDown()
    {
        const QTemporaryDir folder;
        const QByteArray draft = "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n";
        const QString path = folder.filePath("draft.nonpack");
        QVERIFY(gridwright::writeFile(path, draft + "====\n" + draft));
        QCOMPARE(run({"repair", path, "--puzzle", "1", "-o", path}).exitCode, 2);
        QVERIFY(gridwright::writeFile(path, draft));
        QCOMPARE(run({"repair", path, "-o", path}).exitCode, 0);
        QCOMPARE(run({"check", path}).exitCode, 0);
    }

    void aPipeIsWrittenToAndNotReplaced()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QByteArray path = QFile::encodeName(folder.filePath("pipe"));
        QCOMPARE(mkfifo(path, 0600), 0);
        QFile pipe;
        QVERIFY(pipe.open(open(path, O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(run({"convert", "-o", path, "--to", "txt"}, "#.\n").exitCode, 0);
        QCOMPARE(pipe.readAll(), "1 2\n#.\n");
#else
        QSKIP("Named pipes in the file system are POSIX");
#endif
    }

    void judgeOutputIsTheSameInEveryLanguage()
    {
        for (const QString language : {"en", "ko", "ru"}) {
            QCOMPARE(run({"clues"}, "1 2\n#.\n", language).output, "1 1\n\n1 1\n0\n");
            QCOMPARE(run({"score"}, "2 1\n1 1\n0 -1\n", language).output, "9\n");
        }
    }

    void printingNeedsNoDisplay()
    {
        const QTemporaryDir folder;
        const Outcome outcome = run({"convert", "-o", folder.filePath("시트.pdf")}, "1 2\n#.\n");
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.errors, "");
        QFile sheet(folder.filePath("시트.pdf"));
        QVERIFY(sheet.open(QIODevice::ReadOnly));
        QCOMPARE(sheet.read(4), "%PDF");
    }
};

GRIDWRIGHT_TEST(TestExecutable)

} // namespace tst_executable

#include "tst_executable.moc"
