#include "model/base/limits.h"
#include "model/nonogram/play/marks.h"
#include "model/nonogram/puzzle/clue_json.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_web_clues {

struct MarkedLine
{
    Clue clue;
    std::vector<Mark> marks;
};

/// Anything from untouched to complete, and half of the time with a few marks at random.
MarkedLine randomLine(QRandomGenerator &random)
{
    const int length = 1 + random.bounded(random.bounded(2) == 0 ? 12 : 100);
    const int inks = std::array<int, 4>{1, 1, 3, limits::inks}[random.bounded(4)];
    const auto anyInk = [&] {
        return random.bounded(3) == 0 ? backgroundInk : static_cast<Ink>(1 + random.bounded(inks));
    };
    std::vector<Ink> cells;
    while (std::ssize(cells) < length)
        cells.push_back(cells.empty() || random.bounded(2) == 0 ? anyInk() : cells.back());

    MarkedLine line{clueOf(cells), {}};
    const int filledFifths = random.bounded(6);
    const int crossedFifths = random.bounded(6);
    for (const Ink ink : cells) {
        const bool isMarked = random.bounded(5) < (ink == backgroundInk ? crossedFifths : filledFifths);
        line.marks.push_back(isMarked ? markFor(ink) : noMark);
    }
    for (int slips = random.bounded(-2, 4); slips > 0; --slips)
        line.marks[random.bounded(length)] = markFor(anyInk());
    return line;
}

QJsonArray questionOf(const MarkedLine &line)
{
    QJsonArray marks;
    for (const Mark mark : line.marks)
        marks << (mark == crossMark ? -1 : mark);
    return {jsonOf(line.clue), marks};
}

QJsonObject answerOf(const MarkedLine &line)
{
    LineState state = lineStateOf(line.marks, line.clue);
    state.finishedRuns.resize(line.clue.size());
    QJsonArray finished;
    for (const bool each : state.finishedRuns)
        finished << each;
    return {{"broken", state.broken}, {"met", meetsClue(line.marks, line.clue)}, {"finished", finished}};
}

class TestWebClues : public QObject
{
    Q_OBJECT

private slots:
    void thePageJudgesLinesAsTestSolveDoes()
    {
        const QString program = QStandardPaths::findExecutable("node");
        if (program.isEmpty())
            QSKIP("Not installed: node");
        QRandomGenerator random(1);
        QJsonArray questions;
        QJsonArray expected;
        for (int count = 0; count < 10000; ++count) {
            const MarkedLine line = randomLine(random);
            questions.append(questionOf(line));
            expected.append(answerOf(line));
        }

        QProcess node;
        node.start(program, {sourcePath("tests/player/line_states.js")});
        node.write(QJsonDocument(questions).toJson(QJsonDocument::Compact));
        node.closeWriteChannel();
        QVERIFY(node.waitForFinished(120000));
        const QJsonArray answers = QJsonDocument::fromJson(node.readAllStandardOutput()).array();
        QVERIFY2(answers.size() == expected.size(), node.readAllStandardError());

        int broken = 0;
        int met = 0;
        for (int index = 0; index < answers.size(); ++index) {
            QVERIFY2(answers.at(index) == expected.at(index),
                     QJsonDocument(questions.at(index).toArray()).toJson(QJsonDocument::Compact));
            broken += answers.at(index)["broken"].toBool() ? 1 : 0;
            met += answers.at(index)["met"].toBool() ? 1 : 0;
        }
        QVERIFY(broken > 1000 && met > 1000 && broken + met < 9000);
    }
};

GRIDWRIGHT_TEST(TestWebClues)

} // namespace tst_web_clues

#include "tst_web_clues.moc"
