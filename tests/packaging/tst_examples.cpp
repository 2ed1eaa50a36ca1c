#include "model/nonogram/formats/reading.h"
#include "model/nonogram/solver/verdict.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace gridwright;

namespace tst_examples {

class TestExamples : public QObject
{
    Q_OBJECT

private slots:
    void eachIsWhatItsDescriptionSays_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file :
             QDir(test::sourcePath("resources/examples/puzzles")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void eachIsWhatItsDescriptionSays()
    {
        QFETCH(QString, path);
        const Result<PuzzleFile> file = readPuzzleFile(path);
        QVERIFY(file && file->warnings.isEmpty());
        const Puzzle &puzzle = file->puzzles.front();
        QVERIFY(puzzle.picture && !puzzle.metadata.title.isEmpty());

        const QString &description = puzzle.metadata.description;
        const Verdict verdict = checkClues(puzzle.clues);
        if (description.contains("more than one picture")) {
            QCOMPARE(verdict.kind, Verdict::Kind::Ambiguous);
            return;
        }
        QCOMPARE(verdict.kind, Verdict::Kind::Unique);
        QCOMPARE(verdict.logic, description.contains("Line logic alone does not") ? Verdict::Logic::Lookahead
                                                                                  : Verdict::Logic::Line);
    }
};

GRIDWRIGHT_TEST(TestExamples)

} // namespace tst_examples

#include "tst_examples.moc"
