#include "model/nonogram/puzzle/clues.h"
#include "model/nonogram/puzzle/used_inks.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_clues {

namespace {

/// The reference: a run is a letter and all its repeats.
Clue plainClue(const Picture &picture, Line line)
{
    QString text;
    for (int position = 0; position < lineLength(picture.size(), line.axis); ++position)
        text += QChar(u'A' + picture[line.cell(position)]);
    static const QRegularExpression run(R"(([^A])\1*)");
    Clue clue;
    for (const auto &match : run.globalMatch(text))
        clue.push_back({int(match.capturedLength()), Ink(match.captured().at(0).unicode() - u'A')});
    return clue;
}

} // namespace

class TestClues : public QObject
{
    Q_OBJECT

private slots:
    void namesOnlyTheInksInUse() { QVERIFY((usedInks(cluesOf(drawn("b./.d"))) == std::set<Ink>{2, 4})); }

    void printsTheJudgesFormat()
    {
        QCOMPARE(judgeText(cluesOf(drawn("##.#/..../.###")), 1), "2 2 1\n0\n1 3\n\n1 1\n2 1 1\n1 1\n2 1 1\n");
        QCOMPARE(judgeText(cluesOf(drawn("aab")), 2), "2 2a 1b\n\n1 1a\n1 1a\n1 1b\n");
    }

    void onlyRunsOfOneInkNeedAGap()
    {
        QCOMPARE(minimumLength({}), 0);
        QCOMPARE(minimumLength({{2, 1}, {3, 1}}), 6);
        QCOMPARE(minimumLength({{2, 1}, {3, 2}}), 5);
    }

    void equalsThePlainReference()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const QSize size{random.between(1, 20), random.between(1, 20)};
            const int inkCount = random.between(1, 4);
            const Picture picture = randomPicture(random, size, inkCount, random.unit());
            const Clues clues = cluesOf(picture);
            QCOMPARE(clues.size(), size);
            for (const Axis axis : axes) {
                for (int index = 0; index < lineCount(size, axis); ++index)
                    QVERIFY(clues.along(axis)[index] == plainClue(picture, {axis, index}));
            }
        }
    }
};

GRIDWRIGHT_TEST(TestClues)

} // namespace tst_clues

#include "tst_clues.moc"
