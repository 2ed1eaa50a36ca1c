#include "app/cli/command_table.h"
#include "model/nonogram/editing/page_reading.h"
#include "model/nonogram/formats/reading.h"
#include "tests/app/cli/run_command.h"
#include "tests/support/pages.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QBuffer>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_page_commands {

namespace {

const Clues house = cluesOf(drawn("....##..#./...####.#./..#######./.########./##########/"
                                  ".#..##..#./.#..##..#./.########./.###..###./.###..###."));

CommandOutcome runOn(const QImage &image, const QString &line)
{
    QBuffer png;
    image.save(&png, "PNG");
    return runCommand(line.split(u' '), png.data());
}

} // namespace

class TestPageCommands : public QObject
{
    Q_OBJECT

private slots:
    void aPageIsAPuzzle()
    {
        const QImage page = drawnPage(house);
        QCOMPARE(runOn(page, "clues").output.trimmed(), judgeText(house, 1).toUtf8().trimmed());
        QCOMPARE(runOn(page, "clues --json --from page").records().first()["format"], "page");
        QCOMPARE(runOn(page, "check --json").records().first()["verdict"], "unique");
        QCOMPARE(runOn(page, "walkthrough").exitCode, 0);
        QCOMPARE(readPuzzles(runOn(page, "convert - -o - --to non").output)->puzzles.front().clues, house);
        QCOMPARE(runOn(page, "clues --puzzle 2").exitCode, 2);
    }

    void anImportOptionMakesAPicture()
    {
        const QImage page = drawnPage(house);
        const CommandOutcome made =
            runOn(page, "convert - -o - --to non --size 7x6 --style plain --no-repair");
        QCOMPARE(readPuzzles(made.output)->puzzles.front().size(), QSize(7, 6));
        const CommandOutcome both = runOn(page, "convert - -o - --to non --from page --style solid");
        QCOMPARE(both.exitCode, 2);
        QVERIFY(both.errors.contains("--from page does not go with"));
    }

    void aDoubtIsNeverPassedOff()
    {
        Clues misprinted = house;
        misprinted.rows[5][1].length = 3;
        for (const char *line : {"clues", "check", "walkthrough", "convert - -o - --to non"}) {
            const CommandOutcome outcome = runOn(drawnPage(misprinted), line);
            QCOMPARE(outcome.exitCode, 2);
            QCOMPARE(outcome.output, "");
            QVERIFY2(outcome.errors.contains("in doubt"), qPrintable(outcome.errors));
        }
        const Page page{.doubtfulLines = {{Axis::Row, 1}, {Axis::Row, 5}, {Axis::Column, 0}}};
        QVERIFY(puzzleFromPage(page).error().cause.contains("(rows 2, 6; column 1)"));
    }

    void fromPageSaysWhyThereIsNone()
    {
        const QImage art = pictureImage(drawn("#.#/.##"), {});
        QCOMPARE(runOn(art, "convert - -o - --to non").exitCode, 0);
        const CommandOutcome outcome = runOn(art, "convert - -o - --to non --from page");
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.errors.contains("no grid"));
        QVERIFY(runCommand({"clues", "--from", "page"}, "1 1\n#\n").errors.contains("not an image"));
    }
};

GRIDWRIGHT_GUI_TEST(TestPageCommands)

} // namespace tst_page_commands

#include "tst_page_commands.moc"
