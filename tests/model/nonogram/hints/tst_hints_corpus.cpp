#include "model/nonogram/formats/reading.h"
#include "model/nonogram/hints/deducer.h"
#include "model/nonogram/solver/logic.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_hints_corpus {

class TestHintsCorpus : public QObject
{
    Q_OBJECT

private slots:
    void hintsAloneFinishWhatLookaheadSolves_data()
    {
        SKIP_WITHOUT_CORPUS();
        QTest::addColumn<QString>("path");
        for (const QString folder : {"wolter", "tournament", "nonogram-db", "drafts", "colour"}) {
            for (const auto &row : corpusTable("puzzles/" + folder + "/expected.tsv")) {
                if (row["verdict"] == "unique")
                    QTest::newRow(qPrintable(row["file"]))
                        << corpusPath("puzzles/" + folder + '/' + row["file"]);
            }
        }
    }

    void hintsAloneFinishWhatLookaheadSolves()
    {
        QFETCH(QString, path);
        const auto file = readPuzzleFile(path);
        QVERIFY(file);
        const Clues &clues = file->puzzles.front().clues;
        Position expected = blankPosition(clues);
        const bool solvable = applyLookahead(clues, expected) == LogicOutcome::Solved;

        // From one deducer, as hints from scratch would take the same steps at many times the cost.
        Deducer deducer(clues, blankPosition(clues));
        while (std::holds_alternative<Step>(deducer.advance())) {
        }
        QCOMPARE(deducer.open(), openCount(expected));
        QVERIFY(!solvable || deducer.position() == expected);
    }
};

GRIDWRIGHT_TEST(TestHintsCorpus)

} // namespace tst_hints_corpus

#include "tst_hints_corpus.moc"
