#include "app/cli/formats/replacing.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/classifier/classifier.h"
#include "model/nonogram/publish/output.h"
#include "model/nonogram/puzzle/duplicates.h"

#include <QDir>

namespace gridwright::cli {

namespace {

enum class FileKind { Puzzle, Set, Export, Board, Image, Other };

FileKind kindOfFile(const QByteArray &bytes, const QString &path)
{
    if (isOwnExport(bytes))
        return FileKind::Export;
    const Result<Content> content = classify(bytes, path, PreferredGame::Nonogram);
    if (!content || std::holds_alternative<ClueDraft>(*content))
        return FileKind::Other;
    if (const auto *readings = std::get_if<FormatCandidates>(&*content))
        return readings->front().isCollection() ? FileKind::Set : FileKind::Puzzle;
    return std::holds_alternative<ImageFile>(*content) ? FileKind::Image : FileKind::Board;
}

QString nameOfKind(FileKind kind)
{
    switch (kind) {
    case FileKind::Puzzle:
        return Tr::tr("a single puzzle");
    case FileKind::Set:
        return Tr::tr("a set of puzzles");
    case FileKind::Export:
        return Tr::tr("an export from Gridwright");
    case FileKind::Board:
        return Tr::tr("a board of the block game");
    case FileKind::Image:
        return Tr::tr("an image from elsewhere");
    case FileKind::Other:
        break;
    }
    return Tr::tr("something that Gridwright cannot read");
}

bool sharesAPuzzle(const QByteArray &old, const QByteArray &coming, const QString &path)
{
    const Result<PuzzleFile> there = readPuzzles(old, path);
    const Result<PuzzleFile> next = readPuzzles(coming, path);
    if (!there || !next)
        return true;
    const Puzzle &first = there->puzzles.front();
    return std::ranges::any_of(next->puzzles, [&](const Puzzle &each) {
        return mostCluesMatch(first.clues, each.clues)
               || (!first.metadata.title.isEmpty() && first.metadata.title == each.metadata.title);
    });
}

} // namespace

bool isFirstOfWildcard(const QString &output, const QStringList &inputs)
{
    const QFileInfo file(diskPath(output));
    QSet<QString> named{file.absoluteFilePath()};
    for (const QString &input : inputs)
        named << QFileInfo(diskPath(input)).absoluteFilePath();
    const QFileInfoList matching = file.dir().entryInfoList({"*." + file.suffix()}, QDir::Files);
    const auto isNamed = [&](const QFileInfo &each) { return named.contains(each.absoluteFilePath()); };
    return named.size() > 1 && named.size() == matching.size()
           && matching.first().fileName() == file.fileName() && std::ranges::all_of(matching, isNamed);
}

Result<> checkReplacing(const QString &path, const QByteArray &bytes, bool mayComeFromWildcard)
{
    if (const QFileInfo file(diskPath(path)); !file.isFile() || file.size() == 0)
        return {};
    const Result<QByteArray> old = readFile(path, limits::imageFileBytes);
    if (old && *old == bytes)
        return {};
    const FileKind there = old ? kindOfFile(*old, path) : FileKind::Other;
    const FileKind coming = kindOfFile(bytes, path);
    if (there != coming || there == FileKind::Other)
        return Problem{
            Tr::tr("the file holds %1, and the new content is %2; nothing was written. --force replaces it.")
                .arg(nameOfKind(there), nameOfKind(coming))};
    if (mayComeFromWildcard && !sharesAPuzzle(*old, bytes, path))
        return Problem{
            Tr::tr("this file holds a different puzzle, and may have been chosen by mistake, through "
                   "a wildcard after -o; nothing was written. --force replaces it.")};
    return {};
}

} // namespace gridwright::cli
