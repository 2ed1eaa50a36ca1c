#include "app/cli/command_table.h"
#include "model/base/files.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <build_paths.h>

using namespace gridwright;

namespace tst_manual {

namespace {

/// What bash offers for the last of these words.
QStringList completions(const QStringList &words)
{
    const QString script =
        R"(source "$0"; COMP_WORDS=(gridwright "$@"); COMP_CWORD=$#; _gridwright; echo "${COMPREPLY[@]}")";
    const QTemporaryDir emptyFolder;
    QProcess bash;
    bash.setWorkingDirectory(emptyFolder.path());
    bash.start("bash", QStringList{"-c", script, BUILD_DIR "/gridwright.bash"} + words);
    bash.waitForFinished();
    return QString::fromUtf8(bash.readAllStandardOutput() + bash.readAllStandardError())
        .simplified()
        .split(u' ', Qt::SkipEmptyParts);
}

} // namespace

class TestManual : public QObject
{
    Q_OBJECT

private slots:
    void bothKnowEveryCommandAndOption()
    {
        const QString page =
            QString::fromUtf8(*readFile(BUILD_DIR "/gridwright.1")).remove("\\&").replace("\\-", "-");
        const QStringList firstWords = completions({""});
        for (const cli::Command &command : cli::allCommands()) {
            QVERIFY2(firstWords.contains(command.name), qPrintable(command.name));
            const QString section = page.section(".SS " + command.name + u' ', 1).section(".SS", 0, 0);
            const QStringList offered = completions({command.name, "--"});
            QVERIFY(!section.isEmpty() && offered.contains("--help"));
            for (const QCommandLineOption &option : command.options) {
                if (const QString spelling = "--" + option.names().last(); spelling.size() > 3)
                    QVERIFY2(section.contains(spelling) && offered.contains(spelling), qPrintable(spelling));
            }
        }
    }

    void completesChoicesAndLeavesFilesToBash()
    {
        QCOMPARE(completions({"conv"}), QStringList{"convert"});
        QCOMPARE(completions({"judge", "--problem", "b"}), QStringList{"blocks"});
        QCOMPARE(completions({"convert", "a.pbn", "--to", "pd"}), QStringList{"pdf"});
        QCOMPARE(completions({"convert", "--from", "gn"}), QStringList{"gno"});
        QCOMPARE(completions({"convert", "--to", "gn"}), QStringList());
        QCOMPARE(completions({"repair", "--to", "p"}), QStringList({"pbn", "pbm", "puzzlink"}));
        QCOMPARE(completions({"convert", "--paper", "l"}), QStringList({"letter", "legal"}));
        QCOMPARE(completions({"convert", "--orientation", "=", "l"}), QStringList{"landscape"});
        QCOMPARE(completions({"judge", "--problem", "="}), QStringList({"blocks", "clues"}));
        QCOMPARE(completions({"convert", "a-"}), QStringList());
    }
};

GRIDWRIGHT_TEST(TestManual)

} // namespace tst_manual

#include "tst_manual.moc"
