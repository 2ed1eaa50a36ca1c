#include "model/base/files.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "tests/app/cli/run_command.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_safe_writes {

namespace {

const QByteArray corner = "2 3\n##.\n.#.\n";

Puzzle withGiven(const QString &rows)
{
    return {.clues = cluesOf(drawn(rows), {Given{{0, 0}, 1}}), .picture = drawn(rows)};
}

CommandOutcome run(const QStringList &arguments, const QByteArray &input = {})
{
    return runCommand(arguments, input);
}

} // namespace

class TestSafeWrites : public QObject
{
    Q_OBJECT

    QString path(const QString &name) const { return m_folder->path() + u'/' + name; }
    QString saved(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(path(name), bytes) ? path(name) : QString();
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aRepairHoldsForTheFileAsWritten()
    {
        // Only its colours make it unique.
        const QByteArray inks = "color a #ff0000\ncolor b #0000ff\nwidth 2\nheight 2\ngoal \"a00b\"\n";
        QCOMPARE(run({"check"}, inks).exitCode, 0);
        QCOMPARE(run({"repair", "-", "-o", path("out.txt")}, inks).exitCode, 0);
        QCOMPARE(run({"check", path("out.txt")}).exitCode, 0);
    }

    void aWriteThatChangesTheVerdictNeedsForce_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("format");
        QTest::newRow("givens") << *writePuzzle(nativeFormat, withGiven("#./.#")) << "non";
        QTest::newRow("colours") << QByteArray(
            "color a #ff0000\ncolor b #0000ff\nwidth 2\nheight 2\ngoal \"a00b\"\n")
                                 << "txt";
    }
    void aWriteThatChangesTheVerdictNeedsForce()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, format);
        const QString out = path("out." + format);
        for (const QString &target : {out, QString("-")}) {
            const QStringList convert{"convert", "-o", target, "--to", format};
            const CommandOutcome stopped = run(convert, bytes);
            QCOMPARE(stopped.exitCode, 2);
            QVERIFY2(stopped.errors.contains("“Unique” becomes “Ambiguous”"), qPrintable(stopped.errors));
            QVERIFY(stopped.output.isEmpty() && !QFile::exists(out));
            QCOMPARE(run(convert + QStringList("--force"), bytes).exitCode, 0);
            QFile::remove(out);
        }
    }

    void givensThatDecideNothingAreOnlyWarnedOf()
    {
        const CommandOutcome outcome =
            run({"convert", "-o", path("out.non")}, *writePuzzle(nativeFormat, withGiven("##/.#")));
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY2(outcome.errors.contains("the given cells"), qPrintable(outcome.errors));
    }

    void untitledPuzzlesOfSeveralFilesTakeTheirNames()
    {
        const QString owl = saved("owl.txt", corner);
        const QString pack = saved("pack.tatham", "1x1:1/1\n2x1:1//1\n");
        const QString titled = saved("x.non", "title \"Dot\"\nwidth 1\nheight 1\ngoal 1\n");
        QCOMPARE(run({"convert", owl, pack, titled, "-o", path("set.pbn")}).exitCode, 0);
        const PuzzleFile set = *readPuzzleFile(path("set.pbn"));
        QStringList titles;
        for (const Puzzle &puzzle : set.puzzles)
            titles << puzzle.metadata.title;
        QCOMPARE(titles, QStringList({"owl", "pack 1", "pack 2", "Dot"}));
        QVERIFY(run({"convert", owl, titled, "-o", "-", "--to", "svg", "--per-page", "2"})
                    .output.contains(">owl<"));
        QVERIFY(!run({"convert", owl, pack, "-o", "-", "--to", "tatham"}).errors.contains("title"));
        QVERIFY(!run({"convert", owl, "-o", "-", "--to", "pbn"}).output.contains("owl"));
    }

    void aWildcardAfterTheOutputOptionDestroysNoPuzzle()
    {
        const QString first = saved("a.txt", corner);
        const QString second = saved("b.txt", "3 3\n###\n#.#\n###\n");
        for (const char *command : {"convert", "repair"}) {
            const CommandOutcome outcome = run({command, "-o", first, second});
            QCOMPARE(outcome.exitCode, 2);
            QCOMPARE(*readFile(first), corner);
        }
        QCOMPARE(run({"convert", "-o", first, second, "--force"}).exitCode, 0);
        saved("b.txt", "3 3\n###\n###\n###\n");
        QCOMPARE(run({"convert", "-o", first, second}).exitCode, 0);
        QCOMPARE(run({"convert", "-o", second, saved("c.txt", corner)}).exitCode, 0);
    }

    void aLossInPlaceNeedsForce_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("loss");
        const QByteArray clues = "rows\n1\n1\ncolumns\n1\n1\n";
        QTest::newRow("disputed picture") << clues + "goal \"1100\"\n" << "picture";
        QTest::newRow("second author") << "by \"A\"\nby \"B\"\n" + clues << "“by”";
        QTest::newRow("clue lists") << QByteArray("From a magazine\nleft = [[1], [1]]\ntop = [[1], [1]]\n")
                                    << "other text";
        QTest::newRow("attribute") << QByteArray(
            "<puzzle level='3'><solution><image>|X.|\n|.X|</image></solution></puzzle>")
                                   << "“level”";
    }
    void aLossInPlaceNeedsForce()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, loss);
        const QString file = saved(bytes.startsWith('<') ? "own.pbn" : "own.non", bytes);
        const CommandOutcome outcome = run({"repair", file, "-o", file});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains(loss) && outcome.errors.contains("--force"),
                 qPrintable(outcome.errors));
        QCOMPARE(*readFile(file), bytes);
        QCOMPARE(run({"repair", file, "-o", file, "--force"}).exitCode, 0);
        QCOMPARE(run({"check", file}).exitCode, 0);
    }

    void cluesAloneAreRepairedInPlace()
    {
        const QString file = saved("two.nin", "2 2\n1\n1\n1\n1\n");
        QCOMPARE(run({"repair", file, "-o", file}).exitCode, 0);
        QCOMPARE(run({"check", file}).exitCode, 0);
    }

    void savedSolutionsCanBeLeftOut()
    {
        const std::vector<SetMember> members{
            {std::make_shared<const Puzzle>(readPuzzles(corner)->puzzles.front())}};
        const QString file =
            saved("set.pbn", *writeSet(nativeFormat, {.print = {{"solutions", true}}}, members));
        const QStringList convert{"convert", file, "-o", "-", "--to", "pdf"};
        QVERIFY(run(convert).output.contains("/Count 2"));
        QVERIFY(run(convert + QStringList("--no-saved-settings")).output.contains("/Count 1"));
    }

    void aFileIsReplacedOnlyByItsLike()
    {
        const QString one = saved("one.txt", corner);
        for (const QString name : {"a.pbn", "a.pdf", "a.svg", "a.png"}) {
            QCOMPARE(run({"convert", one, "-o", path(name)}).exitCode, 0);
            QCOMPARE(run({"convert", "-", "-o", path(name)}, "1 1\n#\n").exitCode, 0);
        }
        QCOMPARE(run({"convert", "-o", path("a.pbn"), one, one}).exitCode, 2);
        QVERIFY(!readPuzzleFile(path("a.pbn"))->isCollection());

        QImage photo(4, 4, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(path("photo.png")));
        QCOMPARE(run({"convert", one, "-o", path("photo.png")}).exitCode, 2);
        QCOMPARE(QImage(path("photo.png")), photo);
        QVERIFY(run({"check", path("photo.png")}).errors.contains("gridwright convert"));
        QCOMPARE(run({"convert", one, "-o", path("photo.png"), "--force"}).exitCode, 0);
        QCOMPARE(run({"convert", one, "-o", saved("letter.txt", "Dear reader")}).exitCode, 2);
    }

    void aSetKeepsItsOwnTexts()
    {
        const QString file =
            saved("set.pbn", "<puzzleset><title>Owls</title><note>Mine</note><puzzle><solution><image>|X|</"
                             "image></solution></puzzle></puzzleset>");
        QCOMPARE(run({"convert", file, "-o", path("copy.pbn")}).exitCode, 0);
        const QByteArray copy = *readFile(path("copy.pbn"));
        QVERIFY2(copy.contains("Owls") && copy.contains("Mine"), copy.constData());
    }

    void transposeSwapsWhatIsRead()
    {
        const QByteArray lists = "2\n1\n&\n1\n2\n0\n";
        QVERIFY(run({"check"}, lists).errors.contains("--transpose"));
        const CommandOutcome outcome = run({"convert", "-o", "-", "--to", "txt", "--transpose"}, lists);
        QCOMPARE(outcome.output, "3 2\n#.\n##\n..\n");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(run({"convert", "-o", "-", "--to", "txt", "--transpose", "--size", "2x2", "--style", "plain",
                      "--no-repair"},
                     "P1\n2 2\n1 1\n0 0\n")
                     .output,
                 "2 2\n#.\n#.\n");
    }

    void aNameMayStartWithAColon()
    {
        SKIP_ON_WINDOWS("No name has a colon");
        saved(":cat.txt", corner);
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(m_folder->path());
        QCOMPARE(run({"convert", ":cat.txt", "-o", ":cat.pbn"}).exitCode, 0);
        QVERIFY(QFile::exists(path(":cat.pbn")));
    }

    void aFullDiskIsNamed()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full");
        QVERIFY(run({"convert", "-o", "/dev/full", "--to", "pbn"}, corner).errors.contains("No space left"));
    }

    void noRepairDamagesTheSampleFiles()
    {
        SKIP_WITHOUT_CORPUS();
        for (const QString name : {"disputed.non", "cp1251.non", "two-authors.non", "foreign.pbn"}) {
            const QByteArray bytes = *readFile(corpusPath("writes/" + name));
            const QString file = saved(name, bytes);
            QVERIFY2(run({"repair", file, "-o", file}).exitCode == 2, qPrintable(name));
            QCOMPARE(*readFile(file), bytes);
        }
    }
};

GRIDWRIGHT_GUI_TEST(TestSafeWrites)

} // namespace tst_safe_writes

#include "tst_safe_writes.moc"
