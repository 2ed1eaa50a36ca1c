#include "model/base/files.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "model/nonogram/repair/regrade.h"
#include "tests/app/cli/run_command.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_solver_commands {

namespace {

CommandOutcome run(const QStringList &arguments, const QByteArray &input = {})
{
    return runCommand(arguments, input);
}

Puzzle puzzleOf(const QString &rows, int inkCount = 1)
{
    return Puzzle::fromPicture(drawn(rows), paletteOf(inkCount));
}

const Puzzle unique = puzzleOf("###/#.#");
const Puzzle ambiguous = puzzleOf("#../.#.");
const Puzzle contradictory{.clues = {{{{2}}, {}}, {{{1}}, {}}}};
const Puzzle needsSearch = Puzzle::fromPicture(dominoes(7));

/// A timeout that has passed before the solver first reads the clock.
const QString noTime = "1e-12";

} // namespace

class TestSolverCommands : public QObject
{
    Q_OBJECT

private slots:
    void checkPrintsTheKeysOfEachVerdict()
    {
        const QString file = saved("set.pbn", {unique, ambiguous, contradictory});
        const CommandOutcome outcome = run({"check", "--json", file});
        QCOMPARE(outcome.exitCode, 1);
        const QList<QJsonObject> records = outcome.records();
        QCOMPARE(records.size(), 3);
        for (int number = 1; const QJsonObject &record : records) {
            QCOMPARE(record["file"], file);
            QCOMPARE(record["puzzle"], number++);
            QVERIFY(record["ms"].isDouble());
        }
        QCOMPARE(records[0].keys().join(' '), "difficulty effort file logic ms puzzle solutions verdict");
        QCOMPARE(records[0]["verdict"], "unique");
        QCOMPARE(records[0]["logic"], "line");
        QCOMPARE(records[0]["difficulty"], 1);
        QCOMPARE(records[0]["solutions"][0], (QJsonArray{"###", "#.#"}));
        QCOMPARE(records[1].keys().join(' '), "file ms puzzle solutions verdict");
        QCOMPARE(records[1]["verdict"], "ambiguous");
        QCOMPARE(records[1]["solutions"], (QJsonArray{QJsonArray{"#..", ".#."}, QJsonArray{".#.", "#.."}}));
        QCOMPARE(records[2]["verdict"], "none");
        QVERIFY(records[2]["explanation"].toString().contains("add up to 2"));

        const QJsonObject late =
            run({"check", "--json", "--timeout", noTime, saved("search.non", {needsSearch})}).records().at(0);
        QCOMPARE(late["verdict"], "undecided");
        QCOMPARE(late["reason"], "timeout");
        QCOMPARE(late["solutions"], QJsonArray());
    }

    void checkCountsUpToALimit()
    {
        const QString file = saved("diagonal.non", {puzzleOf("#.../.#../..#./...#")});
        const QJsonObject all = run({"check", "--json", "--count", "100", file}).records().at(0);
        QVERIFY(all["count"] == 24 && all["countExact"] == true);
        const QJsonObject some = run({"check", "--json", "--count", "5", file}).records().at(0);
        QVERIFY(some["count"] == 5 && some["countExact"] == false);
    }

    void checkWritesColoursAsLetters()
    {
        const auto records =
            run({"check", "--json", saved("colour.pbn", {puzzleOf("ab./.ba", 2)})}).records();
        QCOMPARE(records.at(0)["solutions"][0], (QJsonArray{"ab.", ".ba"}));
    }

    void checkExitsWithTheWorstFinding()
    {
        const QString good = saved("good.non", {unique});
        const QString bad = saved("bad.non", {ambiguous});
        const QString search = saved("search.non", {needsSearch});
        QCOMPARE(run({"check", good}).exitCode, 0);
        QCOMPARE(run({"check", "--timeout", noTime, search}).exitCode, 3);
        QCOMPARE(run({"check", good, bad}).exitCode, 1);
        QCOMPARE(cli::worse(cli::ExitCode::Undecided, cli::ExitCode::NegativeFinding),
                 cli::ExitCode::NegativeFinding);
        QCOMPARE(run({"check", bad, m_folder.filePath("missing.non"), good}).exitCode, 2);
    }

    void checkKeepsTheOrderOfItsFiles()
    {
        // The first takes the most work, so that later ones can overtake it.
        QStringList files{saved("search.non", {needsSearch}), m_folder.filePath("missing.non")};
        for (int i = 0; i < 150; ++i)
            files << saved(QString("%1.non").arg(i), {i % 2 == 0 ? unique : ambiguous});
        const auto records =
            run(QStringList{"check", "--json", "--jobs", "4", "--timeout", "600"} + files).records();
        QCOMPARE(records.size(), files.size());
        for (int i = 0; i < files.size(); ++i)
            QCOMPARE(records[i]["file"], files[i]);
        QVERIFY(records[1].contains("error"));
    }

    void checkIgnoresThePictureOnRequest()
    {
        // The clues are the same, so only the picture can tell these two apart.
        const QString file = saved("twins.pbn", {puzzleOf("#./.#"), puzzleOf(".#/#.")});
        const auto known = run({"check", "--json", file}).records();
        QVERIFY(known.at(0)["solutions"] != known.at(1)["solutions"]);
        const auto unknown = run({"check", "--json", "--clues-only", file}).records();
        QCOMPARE(unknown.at(0)["solutions"], unknown.at(1)["solutions"]);
    }

    void checkSpeaksToPeople()
    {
        QVERIFY(run({"check"}, "1 2\n##\n").output.endsWith(": Unique by line logic\n"));
        const QString file = saved("set.pbn", {unique, contradictory});
        const QByteArray output = run({"check", "--puzzle", "2", file}).output;
        QVERIFY(output.contains("No solution") && output.contains("add up to 2")
                && !output.contains("Unique"));
    }

    void refusesBadUsage_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("blamed");
        QTest::newRow("jobs") << "check --jobs 0" << "--jobs";
        QTest::newRow("timeout") << "check --timeout soon" << "--timeout";
        QTest::newRow("no output") << "repair" << "-o";
        QTest::newRow("goal") << "repair -o - --to txt --goal nice" << "--goal";
        QTest::newRow("style") << "repair -o - --to txt --prefer nice" << "--prefer";
        QTest::newRow("grade") << "repair -o - --to txt --difficulty 6" << "--difficulty";
        QTest::newRow("grade and goal") << "repair -o - --to txt --difficulty 2 --goal line" << "--goal";
        QTest::newRow("two outputs") << "repair -o - --to txt --json" << "--json";
    }

    void refusesBadUsage()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, blamed);
        const CommandOutcome outcome = run(arguments.split(' '), "1 1\n#\n");
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains(blamed), qPrintable(outcome.errors));
        QVERIFY(outcome.output.isEmpty());
    }

    void repairInPlaceKeepsTheSurroundings()
    {
        const QByteArray start = "<puzzleset><title>Set</title>";
        const QString file = m_folder.filePath("set.xml");
        QVERIFY(
            writeFile(file, start
                                + "<puzzle><!-- note "
                                  "--><solution><image>|X.|\n|.X|</image></solution></puzzle></puzzleset>"));
        QVERIFY(run({"repair", file, "-o", file}).errors.contains("would drop: the comments"));
        QCOMPARE(run({"check", file}).exitCode, 1);
        QCOMPARE(run({"repair", file, "-o", file, "--force"}).exitCode, 0);
        QVERIFY(readFile(file)->startsWith(start));
        QCOMPARE(run({"check", file}).exitCode, 0);
    }

    void repairChangesOnlyTheCellsThatItNames()
    {
        Puzzle draft = ambiguous;
        draft.metadata.title = "Draft";
        draft.lockedCells = {{0, 0}, {0, 1}, {1, 1}};
        const QString out = m_folder.filePath("repaired.pbn");
        const CommandOutcome outcome = run({"repair", "--json", saved("draft.pbn", {draft}), "-o", out});
        QCOMPARE(outcome.exitCode, 0);
        const QJsonObject record = outcome.records().at(0);
        QCOMPARE(record["verdict"], "unique");
        QCOMPARE(record["logic"], "line");
        QCOMPARE(record["changed"].toArray().size(), 1);

        (*draft.picture)[{record["changed"][0][0].toInt(), record["changed"][0][1].toInt()}] ^= 1;
        draft.clues = cluesOf(*draft.picture);
        QVERIFY(readPuzzleFile(out)->puzzles.at(0) == draft);
        QCOMPARE(openCount(*draft.picture, 1), 0);
    }

    void checkNamesTheLikelyTypo()
    {
        Puzzle typed{.clues = cluesOf(drawn("###.#/#####/#####"))};
        std::ranges::reverse(typed.clues.rows[0]);
        const QString file = saved("typed.non", {typed});
        const QJsonValue first = run({"check", "--json", file}).records().at(0)["suspects"][0];
        QCOMPARE(first["row"], 0);
        QCOMPARE(first["clue"], (QJsonArray{QJsonArray{3, 1}, QJsonArray{1, 1}}));
        QVERIFY(run({"check", file}).output.contains("Likely typo: Row 1"));
        // Each check then has the only thread, and must not wait for another.
        const QString several =
            saved("several.non", {{.clues = {{{{1}}, {{1}}, {{2}}}, {{{1}}, {{1}}, {{1}}}}}});
        QCOMPARE(run({"check", "--jobs", "1", several, several}).exitCode, 1);
    }

    void repairTakesAWholeSetAndCanGiveCells()
    {
        const QString file = saved("set.pbn", {ambiguous, unique, ambiguous});
        const QString out = m_folder.filePath("given.pbn");
        const auto records = run({"repair", "--json", "--givens", file, "-o", out}).records();
        QCOMPARE(records.size(), 3);
        QCOMPARE(records[1]["givens"], QJsonArray());
        QCOMPARE(records[2]["givens"].toArray().size(), 1);
        QCOMPARE(records[2]["finished"], true);
        QVERIFY(readPuzzleFile(out)->puzzles.at(2).picture == ambiguous.picture);
        QCOMPARE(run({"check", "--clues-only", out}).exitCode, 0);
        QVERIFY(run({"repair", "--givens", file, "-o", m_folder.filePath("x.nonpack")})
                    .errors.contains("cannot hold"));
    }

    void repairStopsAtTheGoal()
    {
        const QString file = saved("stairs.non", {Puzzle::fromPicture(dominoes(5))});
        const QString out = m_folder.filePath("out.non");
        const QJsonObject kept =
            run({"repair", "--json", "--timeout", "600", "--goal", "unique", file, "-o", out})
                .records()
                .at(0);
        QCOMPARE(kept["changed"], QJsonArray());
        QCOMPARE(kept["logic"], "search");
        QCOMPARE(run({"repair", "--json", file, "-o", out}).records().at(0)["logic"], "line");
    }

    void repairSolvesBareCluesAndCanBePiped()
    {
        const CommandOutcome outcome =
            run({"repair", saved("clues.non", {{.clues = ambiguous.clues}}), "-o", "-", "--to", "txt"});
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY(outcome.errors.contains("one of several"));
        QCOMPARE(run({"check"}, outcome.output).exitCode, 0);
    }

    void repairReachesADifficultyOrWritesNothing()
    {
        const Puzzle easy = Puzzle::fromPicture(*randomPuzzle({15, 15}, Grade::Easy, 1, {}));
        const QString out = m_folder.filePath("graded.pbn");
        const CommandOutcome failed =
            run({"repair", "--difficulty", "3", saved("tiny.pbn", {unique}), "-o", out});
        QCOMPARE(failed.exitCode, 3);
        QVERIFY(failed.errors.contains("no small change"));
        QVERIFY(!QFile::exists(out));

        const CommandOutcome set =
            run({"repair", "--json", "--difficulty", "3", saved("two.pbn", {easy, unique}), "-o", out});
        QCOMPARE(set.exitCode, 3);
        QCOMPARE(set.records().at(0)["difficulty"], 3);
        QCOMPARE(set.records().at(1)["repaired"], false);
        QCOMPARE(run({"check", "--json", out}).records().at(0)["difficulty"], 3);
        QVERIFY(readPuzzleFile(out)->puzzles.at(1).picture == unique.picture);
    }

    void repairWritesNothingWhenItFails()
    {
        Puzzle locked = ambiguous;
        forEachCell(locked.picture->area(), [&](Cell cell) { locked.lockedCells.push_back(cell); });
        const QString out = m_folder.filePath("never.pbn");

        const CommandOutcome impossible = run({"repair", "--json", saved("locked.pbn", {locked}), "-o", out});
        QCOMPARE(impossible.exitCode, 1);
        QVERIFY(impossible.errors.contains("locked cells"));
        QCOMPARE(impossible.records().at(0)["verdict"], "ambiguous");
        QCOMPARE(impossible.records().at(0)["repaired"], false);
        QCOMPARE(run({"repair", saved("none.non", {contradictory}), "-o", out}).exitCode, 1);
        QCOMPARE(run({"repair", "--timeout", noTime, saved("search.non", {needsSearch}), "-o", out}).exitCode,
                 3);
        QVERIFY(!QFile::exists(out));
    }

    void repairPrintsARecordWhenItCannotWrite()
    {
        const QString file = saved("draft.non", {ambiguous});
        const QString out = m_folder.filePath("missing/out.non");
        const CommandOutcome outcome = run({"repair", "--json", file, "-o", out});
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.records().size(), 1);
        const QJsonObject record = outcome.records().first();
        QCOMPARE(record.keys().join(' '), "error file line puzzle");
        QCOMPARE(record["file"], file);
        QVERIFY(record["error"].toString().contains(out));
    }

private:
    QString saved(const QString &name, const std::vector<Puzzle> &puzzles)
    {
        const QString path = m_folder.filePath(name);
        const auto bytes = writePuzzles(*formatWithId(name.section('.', -1)), puzzles);
        return bytes && writeFile(path, *bytes) ? path : QString();
    }

    QTemporaryDir m_folder;
};

GRIDWRIGHT_TEST(TestSolverCommands)

} // namespace tst_solver_commands

#include "tst_solver_commands.moc"
