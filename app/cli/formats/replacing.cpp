#include "app/cli/formats/replacing.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/classifier/classifier.h"
#include "model/nonogram/publish/output.h"

#include <QFileInfo>

namespace gridwright::cli {

namespace {

enum class FileKind { Puzzle, Set, Export, Board, Image, Other };

FileKind kindOfFile(const QByteArray &bytes, const QString &path)
{
    if (isOwnExport(bytes))
        return FileKind::Export;
    const Result<Content> content = classify(bytes, path, Wanted::Nonogram);
    if (!content || std::holds_alternative<ClueDraft>(*content))
        return FileKind::Other;
    if (const auto *readings = std::get_if<Readings>(&*content))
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

} // namespace

Result<> checkReplacing(const QString &path, const QByteArray &bytes)
{
    if (const QFileInfo file(diskPath(path)); !file.isFile() || file.size() == 0)
        return {};
    const Result<QByteArray> old = readFile(path, limits::imageFileBytes);
    if (old && *old == bytes)
        return {};
    const FileKind there = old ? kindOfFile(*old, path) : FileKind::Other;
    const FileKind coming = kindOfFile(bytes, path);
    if (there == coming && there != FileKind::Other)
        return {};
    return Problem{
        Tr::tr("the file holds %1, and the new content is %2; nothing was written. --force replaces it.")
            .arg(nameOfKind(there), nameOfKind(coming))};
}

} // namespace gridwright::cli
