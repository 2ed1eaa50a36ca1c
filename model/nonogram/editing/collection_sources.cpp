#include "model/nonogram/editing/collection_sources.h"

#include "model/base/files.h"
#include "model/base/natural_order.h"
#include "model/base/tr.h"
#include "model/nonogram/editing/page_reading.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/imaging/candidates.h"
#include "model/nonogram/publish/output.h"
#include "model/workspace/workspace.h"

#include <QCryptographicHash>
#include <QDir>

namespace gridwright {

namespace {

bool hasImageName(const QString &path)
{
    return imageSuffixes().contains(QFileInfo(path).suffix().toLower());
}

/// The file itself, or the puzzles and images in a folder.
QStringList filesAt(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList paths;
    for (const QFileInfo &file : QDir(path).entryInfoList(QDir::Files)) {
        if (formatOfFileName(file.fileName()) || hasImageName(file.fileName()))
            paths << file.filePath();
    }
    std::sort(paths.begin(), paths.end(), naturalOrder());
    return paths;
}

CollectionMember linkedMember(Puzzle puzzle, const Location &location, int index, bool isAlone)
{
    std::optional<SourceLink> link;
    if (location.isUsersFile())
        link = SourceLink{location.path, location.stamp, index, fingerprintOf(puzzle), puzzle.metadata};
    nameAfterFile(puzzle, location.name, isAlone ? 0 : index + 1);
    return {.puzzle = std::make_shared<const Puzzle>(std::move(puzzle)), .notes = {.link = link}};
}

Result<CollectionMembers> memberOfImage(const Source &source, const ImageRecipe &recipe, const Stop &stop)
{
    const QString &path = source.location.path;
    Result<Puzzle> puzzle = Puzzle();
    QString style;
    if (const std::optional<Page> page = readPageFromSource(source, stop)) {
        puzzle = puzzleFromPage(*page);
    } else if (const Result<SourceImage> image = loadImage(source.bytes, path, stop)) {
        const Candidate drawn = recipe.appliedTo(*image, stop.within(usualTimeLimit));
        puzzle = drawn.puzzle;
        style = idOf(drawn.settings.style);
    } else {
        return image.error();
    }
    if (!puzzle)
        return puzzle.error();
    puzzle->metadata.title = titleOfImage(path);
    CollectionMember member = linkedMember(*std::move(puzzle), source.location, 0, true);
    member.notes.imageStyle = style;
    member.notes.imagePath = path;
    if (member.notes.link)
        member.notes.link->imageHash = imageHashOf(source);
    return CollectionMembers{member};
}

QList<PuzzleDocument *> loosePuzzles(const Workspace &workspace)
{
    QList<PuzzleDocument *> puzzles;
    for (Document *document : workspace.documents()) {
        if (auto *puzzle = qobject_cast<PuzzleDocument *>(document))
            puzzles << puzzle;
    }
    return puzzles;
}

} // namespace

void nameAfterFile(Puzzle &puzzle, const QString &path, int number)
{
    if (QString &title = puzzle.metadata.title; title.trimmed().isEmpty() && !path.isEmpty())
        title =
            QFileInfo(path).completeBaseName() + (number > 0 ? u' ' + QString::number(number) : QString());
}

Result<CollectionMembers> membersIn(const Source &source, PuzzleReader read, QStringList &warnings,
                                    const Stop &stop, const ImageRecipe &recipe)
{
    Result<std::optional<FormatCandidates>> readings = read(source.bytes, source.location.path);
    if (readings && !*readings)
        return memberOfImage(source, recipe, stop);
    Result<PuzzleFile> file = readings ? requireCertainPuzzleFile(**std::move(readings)) : readings.error();
    if (!file)
        return file.error();
    for (const Problem &warning : std::as_const(file->warnings))
        warnings << warning.describe(source.label());
    if (!file->assumedLayout.isEmpty())
        warnings << Problem{file->assumedLayout}.describe(source.label());
    CollectionMembers members;
    QStringList titles;
    for (int index = 0; Puzzle & puzzle : file->puzzles) {
        titles << puzzle.metadata.title;
        members.push_back(
            linkedMember(std::move(puzzle), source.location, index++, file->puzzles.size() == 1));
    }
    for (const auto &[row, kept] : readNotes(source.notes, titles))
        members[row].notes.tracing = kept.tracing;
    return members;
}

QByteArray imageHashOf(const Source &source)
{
    return QCryptographicHash::hash(source.bytes, QCryptographicHash::Sha1);
}

GatheredPuzzles gatherPuzzles(const QStringList &paths, const SourceFiles &files, PuzzleReader read,
                              const Stop &stop, const Progress &progress, const ImageRecipe &recipe)
{
    GatheredPuzzles gathered;
    QStringList all;
    for (const QString &path : paths) {
        const QStringList found = filesAt(path);
        if (found.isEmpty())
            gathered.problems << Problem{Tr::tr("the folder holds no puzzles or images")}.describe(
                QDir(path).dirName());
        all += found;
    }
    for (qsizetype index = 0; index < all.size() && !stop.cancelled(); ++index) {
        Result<Source> source = files.read(all[index]);
        if (source && !paths.contains(all[index]) && isOwnExport(source->bytes))
            source = Problem{Tr::tr("left out, since Gridwright exported it")};
        if (Result<CollectionMembers> members =
                source ? membersIn(*source, read, gathered.problems, stop, recipe) : source.error())
            std::ranges::move(*members, std::back_inserter(gathered.members));
        else
            gathered.problems << members.error().describe(QFileInfo(all[index]).fileName());
        progress(static_cast<double>(index + 1) / static_cast<double>(all.size()));
    }
    return gathered;
}

int imageCountIn(const QStringList &paths)
{
    int count = 0;
    for (const QString &path : paths) {
        for (const QString &file : filesAt(path))
            count += hasImageName(file) && !formatOfFileName(file) ? 1 : 0;
    }
    return count;
}

CollectionMembers openMembers(const Workspace &workspace)
{
    CollectionMembers members;
    for (const PuzzleDocument *open : loosePuzzles(workspace)) {
        members.push_back(linkedMember(open->puzzle(), open->location(), 0, true));
        members.back().notes.tracing = open->tracing();
    }
    return members;
}

void closeUnlinkedPuzzles(Workspace &workspace)
{
    for (PuzzleDocument *open : loosePuzzles(workspace)) {
        if (!open->location().isUsersFile())
            workspace.remove(*open);
    }
}

} // namespace gridwright
