#include "model/base/files.h"
#include "model/nonogram/formats/reading.h"
#include "tests/app/cli/run_command.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_format_commands {

namespace {

const QByteArray boat = "3 4\n##.#\n....\n.###\n";
const QByteArray boatClues = "2 2 1\n0\n1 3\n\n1 1\n2 1 1\n1 1\n2 1 1\n";
const QByteArray flag =
    "title \"Flag\"\nby \"Two\"\ncolor a #ff0000\ncolor b #0000ff\nrows\n1a,1b\ncolumns\n1a\n1b\n";
const QByteArray twoLinks = "1x1:1/1\n2x1:1//1\n";
const QByteArray ambiguous = "2x2:1/1/1/1";

CommandOutcome run(const QStringList &arguments, const QByteArray &input = {})
{
    return runCommand(arguments, input);
}

} // namespace

class TestFormatCommands : public QObject
{
    Q_OBJECT

    QString path(const QString &name) const { return m_folder->filePath(name); }
    QString saved(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(path(name), bytes) ? path(name) : QString();
    }
    Puzzle puzzleAt(const QString &name) const { return readPuzzleFile(path(name))->puzzles.front(); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void cluesPrintsTheJudgesOutput()
    {
        const CommandOutcome outcome = run({"clues"}, boat);
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.output, boatClues);
        QCOMPARE(outcome.errors, QString());
        QCOMPARE(run({"clues", saved("배 лодка.txt", boat)}).output, boatClues);
        QCOMPARE(run({"clues", "-"}, flag).output, "2 1a 1b\n\n1 1a\n1 1b\n");
    }

    void cluesPrintsJson()
    {
        const QByteArray expected =
            R"({"file": "-", "puzzle": 1, "format": "non", "title": "Flag", "author": "Two",
            "copyright": "", "license": "", "width": 2, "height": 1, "background": "#ffffff", "givens": [],
            "inks": ["#ff0000", "#0000ff"], "rows": [[[1, 1], [1, 2]]], "columns": [[[1, 1]], [[1, 2]]]})";
        QCOMPARE(run({"clues", "--json"}, flag).records(), QList{QJsonDocument::fromJson(expected).object()});
    }

    void cluesTakesAllOfASetOrOne()
    {
        QCOMPARE(run({"clues"}, twoLinks).output, "1 1\n\n1 1\n\n\n1 1\n\n1 1\n0\n");
        const auto records = run({"clues", "--json", "--puzzle", "2"}, twoLinks).records();
        QCOMPARE(records.size(), 1);
        QCOMPARE(records[0]["puzzle"], 2);
        QCOMPARE(run({"clues", "--puzzle", "3"}, twoLinks).exitCode, 2);
    }

    void aBadPuzzleOfASetIsAnErrorUnlessAnotherIsChosen()
    {
        const QByteArray set = "1x1:1\n" + twoLinks;
        const CommandOutcome all = run({"clues", "--json"}, set);
        QCOMPARE(all.exitCode, 2);
        QCOMPARE(all.records().size(), 3);
        const CommandOutcome third = run({"clues", "--puzzle", "3"}, set);
        QCOMPARE(third.exitCode, 0);
        QCOMPARE(third.output, "1 1\n\n1 1\n0\n");
    }

    void cluesGoesOnAfterABadFile()
    {
        const QString bad = saved("bad.txt", "2 2\n#.\n#\n");
        const CommandOutcome outcome = run({"clues", "--json", bad, saved("good.txt", boat)});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.errors.startsWith(bad + ":3: "));
        QCOMPARE(outcome.records()[0]["line"], 3);
        QCOMPARE(outcome.records()[1]["width"], 4);
    }

    void fromSettlesADoubt()
    {
        QCOMPARE(run({"clues"}, "1\n1\n1\n1\n").exitCode, 2);
        QCOMPARE(run({"clues", "--from", "CWD"}, "1\n1\n1\n1\n").output, "1 1\n\n1 1\n");
    }

    void convertWarnsOfLosses()
    {
        const CommandOutcome outcome = run({"convert", "-o", "-", "--to", "txt"}, flag);
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.output, "1 2\n##\n");
        QVERIFY(outcome.errors.contains("the colours (all inks become black), the title, the author"));
        QCOMPARE(run({"convert", "-o", path("flag.PBN")}, flag).errors, QString());
        QCOMPARE(puzzleAt("flag.PBN"), readPuzzles(flag)->puzzles.front());
    }

    void convertSaysWhenSolvingFallsShort()
    {
        const CommandOutcome several = run({"convert", "-o", path("a.csv")}, ambiguous);
        QCOMPARE(several.exitCode, 0);
        QVERIFY(several.errors.contains("one of several"));
        QCOMPARE(run({"convert", "-o", path("b.csv")}, "2x1:1//2").exitCode, 1);
        QVERIFY(!QFile::exists(path("b.csv")));
    }

    void convertJoinsASet()
    {
        QCOMPARE(run({"convert", saved("a.txt", boat), saved("b.txt", twoLinks), "-o", path("set.nonpack")})
                     .exitCode,
                 0);
        QCOMPARE(readPuzzleFile(path("set.nonpack"))->puzzles.size(), 3U);
    }

    void convertRefuses_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no output") << "a.txt" << "-o is missing";
        QTest::newRow("output is an input") << "a.txt old.non -o ./old.non" << "is an input too";
        QTest::newRow("unknown extension") << "a.txt -o a.doc" << "pdf";
        QTest::newRow("format only read") << "a.txt -o old.non --to gno" << "--to is “gno”";
        QTest::newRow("no format") << "a.txt -o -" << "--to is missing";
        QTest::newRow("unknown input format") << "a.txt -o old.non --from doc" << "--from is “doc”";
        QTest::newRow("set into one") << "a.txt a.txt -o old.non" << "holds one puzzle";
        QTest::newRow("one input missing") << "a.txt b.txt -o old.non --to pbn" << "b.txt: cannot read";
        QTest::newRow("no such folder") << "a.txt -o none/a.non" << "cannot write";
        QTest::newRow("size without an image") << "a.txt -o old.non --size 5x5" << "need an image";
        QTest::newRow("size past the limit") << "a.txt -o old.non --size 1001x5" << "limit of 1000";
        QTest::newRow("solutions without sheets") << "a.txt -o old.non --solutions" << "applies only to pdf";
        QTest::newRow("picture as PDF") << "a.txt -o a.pdf --picture" << "applies only to png";
        QTest::newRow("unknown paper") << "a.txt -o a.pdf --paper a9" << "letter";
    }
    void convertRefuses()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, cause);
        saved("a.txt", boat);
        saved("old.non", flag);
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(m_folder->path());

        const CommandOutcome outcome = run(("convert " + arguments).split(u' '));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(QDir().entryList(QDir::Files), QStringList({"a.txt", "old.non"}));
        QCOMPARE(*readFile("old.non"), flag);
    }

    void convertImportsImages()
    {
        QVERIFY(pictureImage(drawn("aa.b/..../.bbb"), paletteOf(2)).scaled(40, 30).save(path("art.png")));
        QCOMPARE(run({"convert", path("art.png"), "-o", path("art.pbn")}).exitCode, 0);
        QCOMPARE(puzzleAt("art.pbn").size(), QSize(4, 3));
        QCOMPARE(puzzleAt("art.pbn").palette.inkCount(), 2);

        QCOMPARE(run({"convert", "--from", "png", "--size", "8x3", "--inks", "1", "--to", "txt", "-o", "-"},
                     *readFile(path("art.png")))
                     .output.left(8),
                 "3 8\n####");
        QCOMPARE(run({"convert", "--size", "4x1", "--to", "txt", "-o", "-"}, "P1\n2 1\n10\n").output,
                 "1 4\n##..\n");
        QVERIFY(run({"convert", "--to", "txt", "-o", "-"}, "P1\n2 2\n10\n").errors.contains("after 1 row"));
    }

    void adjustsAnXpmThatQtRefuses()
    {
        const QByteArray xpm = "/* XPM */\nstatic char *a[] = {\n\"2 1 2 1\",\n/* \"colors\" */\n"
                               "\". c #ffffff\",\n\"# c #000000\",\n\"#.\"};\n";
        QCOMPARE(run({"convert", "--invert", "--to", "txt", "-o", "-"}, xpm).output, "1 2\n.#\n");
    }

    void cluesRefusesABoard()
    {
        const CommandOutcome outcome = run({"clues"}, "2 1\n1 0\n0 1\n");
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.errors.contains("block game"));
    }

    void undecodableTextIsNeverWrittenOver()
    {
        const QByteArray bytes = "title \"Caf\xe9\"\nwidth 2\nheight 2\ngoal \"1001\"\n";
        const QString file = saved("old.non", bytes);
        const CommandOutcome outcome = runCommand({"repair", file, "-o", file}, {});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains("not valid UTF-8 (it is saved"), qPrintable(outcome.errors));
        QCOMPARE(*readFile(file), bytes);
        QCOMPARE(run({"convert", file, "-o", path("new.non")}).exitCode, 0);
    }

    void convertWritesTheBarePicture()
    {
        QCOMPARE(run({"convert", "-o", path("bare.png"), "--picture"}, boat).exitCode, 0);
        QCOMPARE(run({"convert", path("bare.png"), "--to", "txt", "-o", "-"}).output, boat);
        QVERIFY(run({"convert", "-o", path("bare.png"), "--picture"}, "#.\n.#\n")
                    .errors.contains("not proven unique"));
    }

    void convertPrints()
    {
        const auto pagesOf = [](const QStringList &options) {
            const QByteArray pdf =
                run(QStringList{"convert", "--to", "pdf", "-o", "-"} + options, twoLinks).output;
            return pdf.count("/Type /Page\n");
        };
        QCOMPARE(pagesOf({}), 2);
        QCOMPARE(pagesOf({"--per-page", "2"}), 1);
        QVERIFY(pagesOf({"--solutions"}) > 2);

        const CommandOutcome svg = run({"convert", "--to", "svg", "-o", "-"}, flag);
        QVERIFY(svg.output.contains("Flag"));
        QCOMPARE(svg.errors, QString());
        const CommandOutcome png =
            run({"convert", "-o", path("a.png"), "--orientation", "landscape"}, ambiguous);
        QVERIFY(png.errors.contains("not proven unique"));
        const QImage sheet(path("a.png"));
        QVERIFY(sheet.width() > sheet.height());
    }

    void noBookOrWebPageGoesOutUnproven()
    {
        for (const QStringList &target :
             {QStringList{path("unproven.pdf"), "--book", "--cover", path("unproven-cover.pdf")},
              QStringList{path("unproven.html")}}) {
            const QStringList command = QStringList{"convert", "-o"} + target;
            QCOMPARE(run(command, ambiguous).exitCode, 1);
            QVERIFY(!QFile::exists(target.first()) && !QFile::exists(target.last()));
            QCOMPARE(run(command + QStringList("--force"), ambiguous).exitCode, 0);
            QVERIFY(QFile::exists(target.first()) && QFile::exists(target.last()));
        }
        QCOMPARE(run({"convert", "-o", path("loose.pdf"), "--cover", path("c.pdf")}, flag).exitCode, 2);
        QCOMPARE(run({"convert", "-o", path("c.pdf"), "--book", "--cover", path("c.pdf")}, flag).exitCode, 2);
    }

    void aSavedCoverImageGivesWayToADesign()
    {
        const QStringList command{"convert", sourcePath("tests/samples/app/collection-3.pbn"),
                                  "-o",      path("book.pdf"),
                                  "--cover", path("cover.pdf")};
        QVERIFY(run(command).errors.contains("The cover image has 2 dpi"));
        QVERIFY(!run(command + QStringList{"--cover-design", "gallery"}).errors.contains("cover image"));
        QVERIFY(run(command.first(3) + QStringList(path("book.nonpack"))).errors.contains("the cover image"));
    }

    void aMissingSolutionIsOnlyAWarning()
    {
        const QByteArray unsolvable = "2x1:1//2";
        QCOMPARE(run({"convert", "-o", path("a.pdf")}, unsolvable).exitCode, 0);
        QCOMPARE(run({"convert", "-o", path("a.pdf"), "--solutions"}, ambiguous).exitCode, 0);
        QCOMPARE(run({"convert", "-o", path("a.svg"), "--solutions"}, unsolvable).exitCode, 0);
        QVERIFY(readFile(path("a.svg"))->contains("No solution was found."));
    }

    void helpListsEveryFormat()
    {
        const QString help = run({"convert", "--help"}).output;
        for (const FormatInfo &info : allFormats())
            QVERIFY2(help.contains(info.name), qPrintable(info.name));
    }
};

GRIDWRIGHT_GUI_TEST(TestFormatCommands)

} // namespace tst_format_commands

#include "tst_format_commands.moc"
