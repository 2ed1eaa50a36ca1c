#include "model/nonogram/solver/verdict.h"
#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_format_samples {

namespace {

Puzzle plainBoat()
{
    return Puzzle::fromPicture(drawn("..#.../..##../..###./....../######/.####./......"));
}

/// Has one of everything that a file can hold.
Puzzle richBoat()
{
    Puzzle boat = Puzzle::fromPicture(drawn("..a.../..ab../..abb./....../cccccc/.cccc./......"),
                                      {QColor(0xe0f0ff), {Qt::black, QColor(0xd02020), QColor(0x804000)}},
                                      {" \"Boat\" <&> 배 лодка",
                                       "Gridwright",
                                       "© Gridwright",
                                       "MIT",
                                       "A sail\nand a hull \\",
                                       {{"id", "1"}, {"catalogue", "Samples"}}});
    boat.lockedCells = {{0, 2}, {4, 0}, {4, 1}, {4, 2}};
    return boat;
}

} // namespace

class TestFormatSamples : public QObject
{
    Q_OBJECT

private slots:
    /// What a release has saved opens in every later one, so these files are never written again.
    void savedFilesOpenWhole_data()
    {
        QTest::addColumn<std::vector<Puzzle>>("expected");
        Puzzle unlocked = richBoat();
        unlocked.lockedCells.clear();
        Puzzle tinted = plainBoat();
        tinted.palette.inks = {QColor(0x203080)};
        const Puzzle colorClues{unlocked.clues, unlocked.palette};
        const Puzzle plainClues{plainBoat().clues};

        QTest::newRow("boats.pbn") << std::vector{richBoat(), tinted};
        QTest::newRow("boats.nonpack") << std::vector{unlocked, tinted};
        QTest::newRow("boat.non") << std::vector{unlocked};
        QTest::newRow("boat.g") << std::vector{colorClues};
        for (const char *name : {"boat.txt", "boat.pbm", "boat.csv", "boat.tsv"})
            QTest::newRow(name) << std::vector{plainBoat()};
        for (const char *name : {"boat.nin", "boat.mk", "boat.cwd", "boat.puzzlink", "boat.tatham"})
            QTest::newRow(name) << std::vector{plainClues};
    }
    void savedFilesOpenWhole()
    {
        QFETCH(const std::vector<Puzzle>, expected);
        const auto file = readPuzzleFile(sourcePath("tests/samples/formats/") + QTest::currentDataTag());
        QVERIFY2(file, qPrintable(outcome(file)));
        QCOMPARE(file->puzzles, expected);
        QCOMPARE(file->warnings, Warnings());
    }

    void filesOfOtherToolsGiveTheExpectedValues()
    {
        SKIP_WITHOUT_CORPUS();
        const auto table = corpusTable("formats/expected.tsv");
        QVERIFY(!table.isEmpty());
        QHash<QString, Result<PuzzleFile>> files;
        for (const auto &row : table) {
            const QString name = row["file"];
            if (!files.contains(name))
                files.insert(name, readPuzzleFile(corpusPath("formats/" + name)));
            const Result<PuzzleFile> &file = files[name];
            QVERIFY2(!file == (row["width"] == "n/a"), qPrintable(name + ':' + outcome(file)));
            if (!file)
                continue;

            const Puzzle &puzzle = file->puzzles.at(row["puzzle"].toInt() - 1);
            int filled = 0;
            for (const Clue &clue : puzzle.clues.rows)
                std::ranges::for_each(clue, [&](Run run) { filled += run.length; });
            QString logic = "not run"; // The table leaves given cells out.
            if (row["line_logic"] != logic) {
                const auto open = std::ranges::count_if(
                    openCells({puzzle.clues.rows, puzzle.clues.columns}).value().values(), std::identity());
                logic = open == 0 ? "solved" : QStringLiteral("stalls, %1 open").arg(open);
            }
            QCOMPARE((QStringList{name, QString::number(puzzle.size().width()),
                                  QString::number(puzzle.size().height()),
                                  QString::number(puzzle.palette.inkCount()), QString::number(filled),
                                  puzzle.picture ? "yes" : "no", logic}),
                     (QStringList{name, row["width"], row["height"], row["inks"], row["filled_cells"],
                                  row["has_picture"], row["line_logic"]}));
        }
    }
};

GRIDWRIGHT_TEST(TestFormatSamples)

} // namespace tst_format_samples

#include "tst_format_samples.moc"
