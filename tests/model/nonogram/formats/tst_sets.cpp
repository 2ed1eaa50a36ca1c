#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_sets {

namespace {

using Members = std::vector<SetMember>;

const QByteArray owl = "<puzzle><title>Owl</title><odd/><solution><image>|X.|</image></solution></puzzle>";
const QByteArray fox = "<puzzle\n><author>Own</author><solution><image>|XX|</image></solution></puzzle\n>";
const QByteArray triddler = "<puzzle type='triddler'><odd/></puzzle>";
const QByteArray foreign =
    "<?xml version='1.0'?>\n<!DOCTYPE pbn SYSTEM 'pbn.dtd'>\n<puzzleset>\n<source>s</source>\n"
    "<title>Woods &copy; 😀</title>\n<author>Ann</author>\n"
    + owl + "\n<!-- note -->\n" + triddler + '\n' + fox + "\n</puzzleset>\n";

PuzzleFile opened(const QByteArray &bytes, const QString &path = {})
{
    const auto readings = readCandidates({bytes, path});
    if (!readings)
        qFatal("Refused: %s\n%s", qPrintable(readings.error().cause), bytes.constData());
    return readings->front();
}

SetMember memberOf(const Puzzle &puzzle, std::optional<int> origin = {})
{
    return {std::make_shared<const Puzzle>(puzzle), origin};
}

Members membersOf(const PuzzleFile &file)
{
    Members members;
    for (const Puzzle &puzzle : file.puzzles)
        members.push_back(memberOf(puzzle, static_cast<int>(members.size())));
    return members;
}

std::vector<Puzzle> puzzlesOf(const Members &members)
{
    std::vector<Puzzle> puzzles;
    for (const SetMember &member : members)
        puzzles.push_back(*member.puzzle);
    return puzzles;
}

QByteArray saved(const PuzzleFile &file, const SetInfo &set, const Members &members)
{
    return *writeSet(file.format, set, members, &file);
}

} // namespace

class TestSets : public QObject
{
    Q_OBJECT

private slots:
    void aNewCollectionComesBackWhole()
    {
        const SetInfo set{" <Book> ?>\x01", "Ann", "©", {{"paper", "<?gridwright a4 ?>"}}};
        for (const int count : {0, 1, 3}) {
            const Members members(count, memberOf(Puzzle::fromPicture(drawn("#."))));
            const QByteArray bytes = *writeSet(Format::Webpbn, set, members);
            const PuzzleFile file = opened(bytes);
            QVERIFY(file.isCollection());
            QCOMPARE(file.set, set);
            QCOMPARE(file.puzzles, puzzlesOf(members));
            QCOMPARE(file.bytes, bytes);
            QCOMPARE(file.warnings, Warnings());
            QCOMPARE(saved(file, set, membersOf(file)), bytes);
            QCOMPARE(static_cast<bool>(readPuzzles(bytes)), count > 0);
        }
    }

    void onlySeveralPuzzlesOrTheInstructionMakeACollection()
    {
        QVERIFY(!opened("<puzzleset><title>T</title>" + owl + "</puzzleset>").isCollection());
        QVERIFY(opened("<puzzleset>" + owl + triddler + "</puzzleset>").isCollection());
        QVERIFY(!opened("<puzzleset><puzzle type='triddler'/>" + owl + "</puzzleset>").savedAsCollection);
        const Puzzle licensed = Puzzle::fromPicture(drawn("#"), {}, {.license = "MIT"});
        QVERIFY(!opened(*writePuzzle(Format::Webpbn, licensed)).isCollection());
    }

    void readsWhatAForeignSetSaysOfItself()
    {
        QCOMPARE(opened(foreign).set, (SetInfo{"Woods © 😀", "Ann"}));
        QCOMPARE(opened("<picmi name='Levels'><board><row>1-</row></board></picmi>").set.title, "Levels");
    }

    void reorderingMovesTheTextAndKeepsTheRest()
    {
        for (const char *lineEnd : {"\n", "\r\n"}) {
            const PuzzleFile file = opened(QByteArray(foreign).replace("\n", lineEnd));
            Members members = membersOf(file);
            std::ranges::reverse(members);
            QByteArray expected = foreign;
            expected.replace(fox, "@")
                .replace(owl, "<?gridwright {\"version\":1}?>\n" + fox)
                .replace("@", owl);
            QCOMPARE(saved(file, file.set, members), expected);
            QCOMPARE(lossesOfSet(file.format, file.set, members, &file), QStringList());
        }
    }

    void aChangedMemberLosesWhatWasNotRead()
    {
        const PuzzleFile file = opened(foreign);
        const SetMember edited = memberOf(Puzzle::fromPicture(drawn("#")), 0);
        QCOMPARE(lossesOfSet(file.format, file.set, Members{edited, edited}, &file),
                 QStringList("the XML element “odd”"));
    }

    void aNewAuthorOfTheSetIsNobodyElses()
    {
        const PuzzleFile file = opened(foreign);
        const QByteArray bytes = saved(file, {"", "Bob", "Bob's"}, membersOf(file));
        QCOMPARE(opened(bytes).puzzles, file.puzzles);
        QCOMPARE(bytes.count("<title>"), 1);
        QVERIFY(bytes.contains("<source>s</source>\n<author>Bob</author>\n"));
        QVERIFY(
            bytes.contains("<puzzle type='triddler'>\n<author>Ann</author>\n<copyright></copyright><odd/>"));
    }

    void anyEditsComeBack_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("foreign") << foreign;
        QTest::newRow("without a set") << owl;
        QTest::newRow("fields last") << "<puzzleset>" + owl
                                            + "<puzzle/><author/><copyright>C</copyright></puzzleset>";
        QTest::newRow("Latin-1")
            << "<?xml version='1.0' encoding='ISO-8859-1'?><puzzleset><author>\xe9</author>" + owl
                   + "</puzzleset>";
        QTest::newRow("marked") << "\xef\xbb\xbf" + foreign;
        QTest::newRow("pack") << QByteArray("rows\n1\ncolumns\n1\n====\nwidth 0\n====\nrows\n0\ncolumns\n0");
        QTest::newRow("IDs") << QByteArray("1x1:1/1\n1x1:1\n2x1:1//1");
    }
    void anyEditsComeBack()
    {
        QFETCH(const QByteArray, start);
        const QStringList texts{"", "Ann", " B&b ", "고양이"};
        Random random(1);
        const auto anyText = [&] { return texts[random.below(static_cast<int>(texts.size()))]; };
        for (int round = 0; round < 30; ++round) {
            PuzzleFile file = opened(start);
            const bool isXml = file.format == Format::Webpbn;
            for (int save = 0; save < 4; ++save) {
                const Members old = membersOf(file);
                Members members;
                for (int count = random.between(isXml ? 0 : 1, 4); count > 0; --count) {
                    const Puzzle fresh{
                        cluesOf(randomPicture(random, {3, 2})), {}, {.author = isXml ? anyText() : ""}};
                    members.push_back(old.empty() || random.chance(0.3)
                                          ? memberOf(fresh)
                                          : old[random.below(static_cast<int>(old.size()))]);
                }
                const SetInfo set =
                    isXml ? SetInfo{anyText(), anyText(), anyText(), {{"n", save}}} : SetInfo{};
                const QByteArray bytes = saved(file, set, members);
                const auto again = readCandidates({bytes, {}, file.format});
                QVERIFY2(again && again->front().puzzles == puzzlesOf(members), bytes.constData());
                QVERIFY2(again->front().set == set, bytes.constData());
                QCOMPARE(again->front().leftOut.size(), file.leftOut.size());
                file = again->front();
            }
        }
    }

    void removingFromAPackLeavesNoDivider()
    {
        const Puzzle dot = Puzzle::fromPicture(drawn("#"));
        const PuzzleFile file = opened(*writePuzzles(Format::NonPack, std::vector(3, dot)));
        QCOMPARE(saved(file, {}, {memberOf(dot, 2)}), *writePuzzle(Format::NonPack, dot));
    }

    void anotherFormatNamesWhatItDrops()
    {
        const PuzzleFile file = opened(foreign);
        SetInfo set = file.set;
        set.print = {{"paper", "a4"}};
        QCOMPARE(lossesOfSet(Format::NonPack, set, membersOf(file), &file),
                 QStringList({"the collection’s title", "the collection’s author", "the print settings",
                              "the 1 puzzle(s) that could not be read", "the XML element “source”",
                              "the comments in the file", "the XML element “odd”"}));
        QCOMPARE(opened(*writeSet(Format::NonPack, set, membersOf(file), &file)).puzzles, file.puzzles);
        QVERIFY(!writeSet(Format::NonPack, set, {}));
        QVERIFY(!writeSet(Format::Non, set, membersOf(file)));
    }

    void aCommentIsALossWhereverItStands()
    {
        const QByteArrayList parts{"<puzzleset>", "<title>", "</title>", fox, "</puzzleset>"};
        for (qsizetype place = 0; place <= parts.size(); ++place) {
            const PuzzleFile file =
                opened(parts.first(place).join() + "<!-- note -->" + parts.mid(place).join());
            QCOMPARE(lossesOfSet(Format::NonPack, {}, membersOf(file), &file),
                     QStringList("the comments in the file"));
        }
    }

    void undecodableTextIsALossEvenIfNothingChanged()
    {
        const PuzzleFile file = opened(QByteArray(foreign).replace("Woods", "For\xeat"));
        QVERIFY(
            lossesOfSet(file.format, file.set, membersOf(file), &file).value(0).contains("not valid UTF-8"));
        QCOMPARE(opened(saved(file, file.set, membersOf(file))).puzzles, file.puzzles);
    }

    void aNewerInstructionIsALoss()
    {
        const PuzzleFile file =
            opened(R"(<puzzleset><?gridwright {"version":99,"print":{"a":1}}?></puzzleset>)");
        QCOMPARE(file.set.print, QJsonObject({{"a", 1}}));
        QCOMPARE(lossesOfSet(file.format, file.set, {}, &file),
                 QStringList("data added by a newer version of Gridwright"));
    }
};

GRIDWRIGHT_TEST(TestSets)

} // namespace tst_sets

#include "tst_sets.moc"
