#include "tests/bench/solver/puzzle_sets.h"

#include "model/base/files.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"

#include <cmath>
#include <numbers>

namespace gridwright::bench {

using namespace test;

namespace {

QString saved(const Puzzle &puzzle, const QString &path)
{
    const auto bytes = writePuzzle(Format::Webpbn, puzzle);
    if (!bytes || !writeFile(path, *bytes))
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

/// A few discs, thin strokes and specks.
Picture sketch(Random &random, int width)
{
    Picture picture = randomPicture(random, {width, width * 3 / 4}, 1, 0.003);
    const auto anywhere = [&] { return QPointF(random.below(width), random.below(picture.height())); };
    for (int shape = 0; shape < width / 10; ++shape) {
        const QPointF centre = anywhere();
        const double radius = 2 + random.unit() * width / 7;
        forEachCell(picture.area(), [&](Cell cell) {
            if (std::hypot(cell.column - centre.x(), cell.row - centre.y()) < radius)
                picture[cell] = 1;
        });
        QPointF pen = anywhere();
        const double angle = random.unit() * 2 * std::numbers::pi;
        for (; picture.area().contains(pen.toPoint()); pen += {std::cos(angle), std::sin(angle)})
            picture[Cell::at(pen.toPoint())] = 1;
    }
    return picture;
}

std::vector<Puzzle> generated(const QString &name)
{
    Random random(1);
    std::vector<Puzzle> puzzles;
    for (int i = 0; i < 12; ++i) {
        if (name == "drafts")
            puzzles.push_back(Puzzle::fromPicture(sketch(random, std::array{25, 40, 60}[i / 4])));
        else if (name == "tournament")
            puzzles.push_back(Puzzle::fromPicture(randomPicture(random, {25, 25}, 1, 0.5 - i * 0.0125)));
        else if (name == "colour")
            puzzles.push_back(Puzzle::fromPicture(randomPicture(random, {20, 20}, 3, 0.4), paletteOf(3)));
    }
    return puzzles;
}

} // namespace

PuzzleSet puzzleSet(const QString &name, const QDir &scratch)
{
    PuzzleSet set;
    if (corpusPath().isEmpty()) {
        for (const Puzzle &puzzle : generated(name))
            set.push_back(
                {saved(puzzle, scratch.filePath(name + QString::number(set.size()) + ".pbn")), puzzle});
        return set;
    }
    for (const auto &row : corpusTable("puzzles/" + name + "/expected.tsv")) {
        const QString path = corpusPath("puzzles/" + name + '/' + row["file"]);
        const auto file = readPuzzleFile(path);
        if (!file)
            qFatal("%s", qPrintable(file.error().describe(path)));
        set.push_back(
            {path, file->puzzles.front(), row["verdict"] == "unknown" ? QString() : row["verdict"]});
    }
    return set;
}

QString savedClues(const Sample &sample, const QDir &scratch)
{
    return saved({.clues = sample.puzzle.clues, .palette = sample.puzzle.palette},
                 scratch.filePath("clues.xml"));
}

} // namespace gridwright::bench
