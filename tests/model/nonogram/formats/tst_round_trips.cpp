#include "model/blocks/rules/board_text.h"
#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_round_trips {

namespace {

QString randomText(Random &random)
{
    const QStringList pieces{"a",  " ",      "\"",     "'",      "\\",   "&",  "&amp;", "&#65;",
                             "<",  ">",      "]]>",    "?>",     "\n",   "\r", "\t",    "\x01",
                             "%1", "고양이", "\u2028", "\u00a0", "====", "😀", "#",     "кот"};
    QString text;
    for (int count = random.chance(0.5) ? 0 : random.between(1, 6); count > 0; --count)
        text += pieces[random.below(static_cast<int>(pieces.size()))];
    return text;
}

/// Each thing that a format might lose is there in some puzzles only, so that each is tested alone.
Puzzle randomPuzzle(Random &random)
{
    const int inkCount = random.chance(0.6) ? 1 : random.between(2, 26);
    Palette palette = paletteOf(inkCount);
    if (random.chance(0.2))
        palette.inks[0] = QColor(0x102030);
    if (random.chance(0.2))
        palette.background = random.chance(0.5) ? Qt::black : QColor(0xfff0e0);
    if (random.chance(0.2))
        palette.names.insert(static_cast<Ink>(random.between(1, inkCount)), randomText(random) + "ink");
    const int longest = random.chance(0.9) ? 6 : 40;
    const QSize size{random.between(1, longest), random.between(1, longest)};
    Puzzle puzzle = Puzzle::fromPicture(randomPicture(random, size, inkCount, random.unit()), palette);

    if (random.chance(0.4))
        puzzle.metadata = {randomText(random), randomText(random), randomText(random), randomText(random),
                           randomText(random)};
    if (random.chance(0.2))
        puzzle.metadata.other = {{"id", "7"}, {"catalogue", randomText(random)}};
    if (random.chance(0.2)) {
        forEachCell(puzzle.picture->area(), [&](Cell cell) {
            if (random.chance(0.5))
                puzzle.lockedCells.push_back(cell);
        });
    }
    if (random.chance(0.3))
        puzzle.picture.reset();
    return puzzle;
}

Clues inOneInk(Puzzle puzzle)
{
    if (puzzle.picture) {
        std::ranges::replace_if(puzzle.picture->values(), [](Ink ink) { return ink > 1; }, Ink{1});
        return cluesOf(*puzzle.picture);
    }
    for (const Axis axis : axes) {
        for (Clue &clue : puzzle.clues.along(axis))
            std::ranges::for_each(clue, [](Run &run) { run.ink = 1; });
    }
    return puzzle.clues;
}

void addWritableFormats()
{
    QTest::addColumn<FormatInfo>("info");
    for (const FormatInfo &info : allFormats()) {
        if (info.writable)
            QTest::newRow(qPrintable(info.ids.first())) << info;
    }
}

} // namespace

class TestRoundTrips : public QObject
{
    Q_OBJECT

private slots:
    void losesExactlyWhatItSays_data() { addWritableFormats(); }
    void losesExactlyWhatItSays()
    {
        QFETCH(const FormatInfo, info);
        Random random(1);
        for (int round = 0; round < 150; ++round) {
            const Puzzle puzzle = randomPuzzle(random);
            const auto bytes = writePuzzle(info.format, puzzle);
            QCOMPARE(!bytes, needsPicture(info.format, puzzle));
            if (!bytes)
                continue;
            const auto file = readPuzzles(*bytes, "saved." + info.extensions.first());
            QVERIFY2(file && file->warnings.isEmpty(), qPrintable(outcome(file) + *bytes));
            const Puzzle &again = file->puzzles.front();
            QCOMPARE(file->format, info.format);
            QCOMPARE(file->origins.front().unread, QStringList());
            QCOMPARE(again.clues, info.holds(Feature::Colors) ? puzzle.clues : inOneInk(puzzle));
            QVERIFY2((again == puzzle) == losses(info.format, puzzle).isEmpty(), bytes->constData());
            QCOMPARE(losses(info.format, again), QStringList());
            QCOMPARE(again.metadata.title, info.holds(Feature::Title) ? puzzle.metadata.title : QString());
        }
    }

    void isRecognisedWithoutAName_data() { addWritableFormats(); }
    void isRecognisedWithoutAName()
    {
        QFETCH(const FormatInfo, info);
        Random random(2);
        for (int round = 0; round < 150; ++round) {
            const QSize size{random.between(2, 8), random.between(2, 8)};
            const Puzzle puzzle = Puzzle::fromPicture(randomPicture(random, size, 1, random.unit()));
            const QByteArray bytes = *writePuzzle(info.format, puzzle);
            QVERIFY2(!looksLikeBoard(QString::fromUtf8(bytes)), bytes.constData());
            const auto file = readPuzzles(bytes);
            QVERIFY2(file && file->puzzles.front().clues == puzzle.clues,
                     qPrintable(outcome(file) + '\n' + bytes));
        }
    }

    void keepsSetsInOrder_data() { addWritableFormats(); }
    void keepsSetsInOrder()
    {
        QFETCH(const FormatInfo, info);
        std::vector puzzles{Puzzle::fromPicture(drawn("#.")), Puzzle::fromPicture(drawn("##/.#")),
                            Puzzle::fromPicture(drawn("#"))};
        const auto bytes = writePuzzles(info.format, puzzles);
        QCOMPARE(static_cast<bool>(bytes), info.holds(Feature::SeveralPuzzles));
        for (int index = 0; bytes && index < 3; ++index) {
            std::vector edited = puzzles;
            edited[index] = Puzzle::fromPicture(drawn(".#."));
            QCOMPARE(*replacePuzzle(*readPuzzles(*bytes), index, edited[index]),
                     *writePuzzles(info.format, edited));
        }
    }

    void namesEachLoss()
    {
        Puzzle puzzle =
            Puzzle::fromPicture(drawn("ab"), paletteOf(2), {"T", "A", "C", "L", "D", {{"id", "1"}}});
        puzzle.palette.background = Qt::yellow;
        puzzle.lockedCells = {{0, 0}};
        QCOMPARE(losses(Format::Webpbn, puzzle), QStringList());
        QCOMPARE(losses(Format::Non, puzzle), QStringList("which cells are locked"));
        QCOMPARE(
            losses(Format::Nin, puzzle),
            QStringList({"the picture (only its clues are saved)", "the colours (all inks become black)",
                         "the colour of the background", "the title", "the author", "the copyright",
                         "the licence", "the description", "the property “id”", "which cells are locked"}));
    }

    void refusesASetThatCouldNotBeOpenedAgain()
    {
        const Puzzle blank{{std::vector<Clue>(1000), std::vector<Clue>(1000)}};
        QVERIFY(writePuzzles(Format::Tatham, std::vector(50, blank)));
        QVERIFY(writePuzzles(Format::Tatham, std::vector(51, blank)).error().cause.contains("more cells"));
    }

    void refusesFormatsThatAreOnlyRead()
    {
        QVERIFY(!writePuzzle(Format::Gno, Puzzle::fromPicture(drawn("#"))));
    }
};

GRIDWRIGHT_TEST(TestRoundTrips)

} // namespace tst_round_trips

#include "tst_round_trips.moc"
