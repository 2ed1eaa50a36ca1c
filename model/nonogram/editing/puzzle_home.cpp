#include "model/nonogram/editing/puzzle_home.h"

#include "model/base/tr.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {

namespace {

/// Whether saving over the file's only puzzle would ask about, or keep, anything but that puzzle.
bool holdsMoreThanItsPuzzle(const PuzzleFile &file)
{
    const Puzzle dot = Puzzle::fromPicture(Picture({1, 1}));
    const Result<QByteArray> inPlace = replacePuzzle(file, 0, dot);
    return !inPlace || *inPlace != *writePuzzle(file.format, dot)
           || lossesOfReplacing(file, 0, dot) != losses(file.format, dot);
}

} // namespace

PuzzleHome PuzzleHome::in(std::shared_ptr<const PuzzleFile> file, const QByteArray &bytes, int index)
{
    constexpr qsizetype largeFile = 1 << 18;
    const Format format = file->format;
    PuzzleHome home{format, std::move(file), bytes, index};
    if (home.neighbourCount() == 0 && bytes.size() > largeFile && !holdsMoreThanItsPuzzle(*home.file))
        home.bytes.clear();
    return home;
}

int PuzzleHome::neighbourCount() const
{
    return file ? static_cast<int>(file->puzzles.size() + file->leftOut.size()) - 1 : 0;
}

SavePlan planSave(Puzzle puzzle, const PuzzleHome &home, Format format, bool overwritesHome)
{
    if (overwritesHome && home.file && format == home.format) {
        QStringList lost = lossesOfReplacing(*home.file, home.index, puzzle);
        return {std::move(lost),
                [home, puzzle = std::move(puzzle)] { return replacePuzzle(*home.file, home.index, puzzle); },
                home};
    }
    QStringList lost = losses(format, puzzle);
    if (overwritesHome && home.neighbourCount() > 0)
        lost.prepend(Tr::tr("the file's %n other puzzle(s)", nullptr, home.neighbourCount()));
    return {std::move(lost),
            [format, puzzle = std::move(puzzle)] { return writePuzzle(format, puzzle); },
            {format}};
}

Result<QByteArray> writeHousedPuzzle(const HousedPuzzle &housed)
{
    const Result<QByteArray> puzzle = writePuzzle(nativeFormat, housed.puzzle);
    if (!puzzle)
        return puzzle.error();
    QJsonObject record{{"puzzle", QString::fromUtf8(*puzzle)},
                       {"saveFormat", formatInfo(housed.home.format).ids.value(0)}};
    if (housed.home.file && !housed.home.bytes.isEmpty()) {
        record["file"] = QString::fromLatin1(housed.home.bytes.toBase64());
        record["index"] = housed.home.index;
    }
    return QJsonDocument(record).toJson();
}

Result<HousedPuzzle> readHousedPuzzle(const QByteArray &bytes)
{
    const QJsonObject record = QJsonDocument::fromJson(bytes).object();
    Result<PuzzleFile> own = readPuzzles(record["puzzle"].toString().toUtf8(), {}, nativeFormat);
    if (!own)
        return own.error();
    HousedPuzzle housed{std::move(own->puzzles.front()),
                        {formatWithId(record["saveFormat"].toString()).value_or(nativeFormat)}};
    if (!record.contains("file"))
        return housed;

    PuzzleHome &home = housed.home;
    home.bytes = QByteArray::fromBase64(record["file"].toString().toLatin1());
    home.index = record["index"].toInt();
    Result<PuzzleFile> file = readPuzzles(home.bytes, {}, home.format);
    if (!file)
        return file.error();
    if (home.index < 0 || home.index >= std::ssize(file->puzzles))
        return Problem{Tr::tr("The recovery file is damaged.")};
    home.file = std::make_shared<const PuzzleFile>(*std::move(file));
    return housed;
}

} // namespace gridwright
