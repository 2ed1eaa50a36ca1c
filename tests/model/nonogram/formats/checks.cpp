#include "tests/model/nonogram/formats/checks.h"

#include <QTest>

namespace gridwright::test {

QString summary(const Puzzle &puzzle)
{
    QStringList sides;
    for (const Axis axis : axes) {
        QStringList lines;
        for (const Clue &clue : puzzle.clues.along(axis)) {
            QStringList runs;
            for (const Run run : clue)
                runs << QString::number(run.length)
                            + (puzzle.palette.inkCount() > 1 ? inkLetter(run.ink) : QString());
            lines << (runs.isEmpty() ? "0" : runs.join(u' '));
        }
        sides << lines.join(u'/');
    }
    return sides.join(" | ");
}

QString outcome(const Result<PuzzleFile> &file)
{
    if (!file)
        return QStringLiteral("%1: %2").arg(QString::number(file.error().line), file.error().cause);
    const Puzzle &puzzle = file->puzzles.front();
    return puzzle.picture ? drawing(*puzzle.picture) : summary(puzzle);
}

QString outcome(const QByteArray &bytes, const QString &path)
{
    return outcome(readPuzzles(bytes, path));
}

Puzzle puzzleIn(const QByteArray &bytes, const QString &path)
{
    const auto file = readPuzzles(bytes, path);
    if (!file)
        qFatal("Refused: %s", qPrintable(outcome(file)));
    return file->puzzles.front();
}

QString inksOf(const Puzzle &puzzle)
{
    QStringList names;
    for (const QColor &ink : puzzle.palette.inks)
        names << ink.name();
    return names.join(u' ');
}

void addReadingColumns()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("expected");
}

void addReading(const char *name, const QByteArray &bytes, const QString &expected, const QString &path)
{
    QTest::newRow(name) << bytes << path << expected;
}

void checkReading()
{
    QFETCH(const QByteArray, bytes);
    QFETCH(const QString, path);
    QFETCH(const QString, expected);
    const QString found = outcome(bytes, path);
    const QStringList parts = expected.split(u'…');
    if (parts.size() == 1 || !found.startsWith(parts[0]) || !found.contains(parts[1]))
        QCOMPARE(found, expected);
}

} // namespace gridwright::test
