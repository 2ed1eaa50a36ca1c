#include "model/base/files.h"
#include "model/judge/program.h"
#include "tests/support/suite.h"

#include <QLockFile>
#include <QTemporaryDir>
#include <QTest>

#include <build_paths.h>
#include <thread>

using namespace gridwright;
using namespace std::chrono_literals;

namespace tst_program {
using Ending = ProgramRun::Ending;

namespace {

constexpr Seconds plenty{600};
constexpr int patienceMs = 120'000;

/// Whether the process that has locked `path` is alive.
bool isHeld(const QString &path)
{
    QLockFile lock(path);
    lock.setStaleLockTime(0);
    return lock.getLockInfo(nullptr, nullptr, nullptr) && !lock.tryLock();
}

} // namespace

class TestProgram : public QObject
{
    Q_OBJECT

private slots:
    void usesNoShell()
    {
        const QString words = "$HOME; * `x` > y";
        const auto run = runProgram({SAMPLE_SOLUTION, {"echo", words}}, {}, plenty);
        QCOMPARE(run->ending, Ending::Exited);
        QCOMPARE(run->output, words.toUtf8());
        QCOMPARE(run->errors.trimmed(), "running echo");
    }

    void survivesAProgramThatReadsNothing()
    {
        QCOMPARE(runProgram({SAMPLE_SOLUTION, {"echo", "1"}}, QByteArray(1 << 20, '1'), plenty)->output, "1");
    }

    void tellsEndingsApart()
    {
        const auto aborted = runProgram({SAMPLE_SOLUTION, {"abort"}}, {}, plenty);
        QVERIFY(aborted->ending == Ending::Killed || aborted->code != 0);
        QCOMPARE(runProgram({SAMPLE_SOLUTION, {"spin"}}, {}, 20ms)->ending, Ending::TimedOut);
        // Waiting uses no CPU time, so only the elapsed time ends it.
        const auto asleep = runProgram({SAMPLE_SOLUTION, {"hang"}}, {}, 300ms);
        QCOMPARE(asleep->ending, Ending::TimedOut);
        QVERIFY(asleep->elapsed > 2s);
        const auto flood = runProgram({SAMPLE_SOLUTION, {"flood"}}, {}, plenty);
        QCOMPARE(flood->ending, Ending::TooMuchOutput);
        QCOMPARE(flood->output.size(), programOutputLimit + 1);
    }

    void leavesNoGrandchildAfterAnExit()
    {
        const QTemporaryDir folder;
        const QString lock = folder.filePath("lock");
        QCOMPARE(runProgram({SAMPLE_SOLUTION, {"leave-child", lock}}, {}, plenty)->ending, Ending::Exited);
        QVERIFY(QFileInfo::exists(lock));
        QTRY_VERIFY_WITH_TIMEOUT(!isHeld(lock), patienceMs);
    }

    void leavesNoGrandchildAfterACancel()
    {
        const QTemporaryDir folder;
        const QString lock = folder.filePath("lock");
        Ending ending = Ending::Exited;
        std::jthread worker([&](const std::stop_token &token) {
            ending = runProgram({SAMPLE_SOLUTION, {"hang", lock}}, {}, plenty, Stop(token))->ending;
        });
        QTRY_VERIFY_WITH_TIMEOUT(isHeld(lock), patienceMs);
        worker.request_stop();
        worker.join();
        QCOMPARE(ending, Ending::Cancelled);
        QTRY_VERIFY_WITH_TIMEOUT(!isHeld(lock), patienceMs);
    }

    void saysWhyAProgramCannotRun_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << "" << "no program";
        QTest::newRow("missing") << "./no-such-program" << "was not found";
        QTest::newRow("missing from the PATH") << "gridwright-no-such-program" << "was not found";
        QTest::newRow("in quotes") << QFileInfo(SAMPLE_SOLUTION).absoluteFilePath() + " echo"
                                   << "leave out the quotes";
        QTest::newRow("C++") << "main.cpp" << "gridwright judge main.cpp";
        QTest::newRow("Ruby") << "./main.rb" << "ruby ./main.rb";
        QTest::newRow("data") << "./notes.txt" << "not an executable";
        QTest::newRow("folder") << "./" << "is a folder";
    }

    void saysWhyAProgramCannotRun()
    {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        for (const char *file : {"main.cpp", "main.rb", "notes.txt"})
            QVERIFY(writeFile(folder.filePath(file), "text\n"));
        const auto located = locateProgram({name, {}, folder.path()});
        QVERIFY(!located);
        QVERIFY2(located.error().cause.contains(cause), qPrintable(located.error().cause));
    }

    void findsAProgramInItsFolder()
    {
        const QFileInfo file(SAMPLE_SOLUTION);
        const auto located = locateProgram({"./" + file.fileName(), {"echo", "here"}, file.path()});
        QVERIFY(located);
        QCOMPARE(runProgram(*located, {}, plenty)->output, "here");
    }
};

GRIDWRIGHT_TEST(TestProgram)

} // namespace tst_program

#include "tst_program.moc"
