#include "model/nonogram/editing/collection_sources.h"

#include "model/base/files.h"
#include "model/base/natural_order.h"
#include "model/base/tr.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/imaging/candidates.h"
#include "model/nonogram/publish/output.h"
#include "model/workspace/workspace.h"

#include <QDir>

namespace gridwright {

namespace {

bool isNamedAsImage(const QString &path)
{
    return !formatOfFileName(path) && imageSuffixes().contains(QFileInfo(path).suffix().toLower());
}

Result<CollectionMembers> memberOfImage(const QString &path, bool isChosen, const SourceFiles &files,
                                        const Stop &stop)
{
    const Result<Source> source = files.read(path);
    if (source && !isChosen && isOwnExport(source->bytes))
        return Problem{Tr::tr("left out, since Gridwright exported it")};
    const Result<SourceImage> image = source ? loadImage(source->bytes, path, stop) : source.error();
    if (!image)
        return image.error();
    Puzzle puzzle = candidateOf(*image, suggestedSettings(*image), stop.within(Seconds(10))).puzzle;
    puzzle.metadata.title = titleOfImage(path);
    return CollectionMembers{{.puzzle = std::make_shared<const Puzzle>(std::move(puzzle)),
                              .notes = {.imagePath = source->location.path}}};
}

QStringList puzzleFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files)) {
        if (formatOfFileName(file.fileName()) || isNamedAsImage(file.fileName()))
            paths << file.filePath();
    }
    std::sort(paths.begin(), paths.end(), naturalOrder());
    return paths;
}

CollectionMember linkedMember(Puzzle puzzle, const Location &location, int index, bool isAlone)
{
    std::optional<SourceLink> link;
    if (!location.path.isEmpty() && !location.isExample())
        link = SourceLink{location.path, location.stamp, index, fingerprintOf(puzzle), puzzle.metadata};
    if (QString &title = puzzle.metadata.title; title.trimmed().isEmpty() && !location.name.isEmpty()) {
        title = QFileInfo(location.name).completeBaseName();
        if (!isAlone)
            title += u' ' + QString::number(index + 1);
    }
    return {.puzzle = std::make_shared<const Puzzle>(std::move(puzzle)), .notes = {.link = link}};
}

Result<CollectionMembers> membersAt(const QString &path, const SourceFiles &files, PuzzleReader read,
                                    QStringList &warnings)
{
    const Result<Source> source = files.read(path);
    Result<PuzzleFile> file = source ? soleReading(read(source->bytes, path)) : source.error();
    if (!file)
        return file.error();
    for (const Problem &warning : std::as_const(file->warnings))
        warnings << warning.describe(source->label());
    if (!file->assumedLayout.isEmpty())
        warnings << Problem{file->assumedLayout}.describe(source->label());
    CollectionMembers members;
    for (int index = 0; Puzzle & puzzle : file->puzzles)
        members.push_back(
            linkedMember(std::move(puzzle), source->location, index++, file->puzzles.size() == 1));
    for (const PlacedNotes &placed : readNotes(source->notes)) {
        if (placed.index >= 0 && placed.index < std::ssize(members))
            members[placed.index].notes.tracing = placed.notes.tracing;
    }
    return members;
}

bool isSameVersion(const SourceLink &first, const SourceLink &second)
{
    return first.fingerprint == second.fingerprint
           && std::ranges::all_of(metadataFields, [&](MetadataField field) {
                  return textOf(first.metadata, field) == textOf(second.metadata, field);
              });
}

/// What `member` has become among the present puzzles of its file. Null if it is unchanged, or gone.
const CollectionMember *changedSource(const CollectionMember &member, const CollectionMembers &source,
                                      const CollectionMembers &all)
{
    const SourceLink &link = *member.notes.link;
    const CollectionMember *inPlace =
        link.index >= 0 && link.index < std::ssize(source) ? &source[link.index] : nullptr;
    const auto isUnchanged = [&](const CollectionMember &each) {
        return isSameVersion(*each.notes.link, link);
    };
    if ((inPlace && isUnchanged(*inPlace)) || std::ranges::any_of(source, isUnchanged))
        return nullptr;
    // A set may have been reordered as well, so a title or a picture says more than a place.
    const auto isSamePuzzle = [](const SourceLink &first, const SourceLink &second) {
        return first.fingerprint == second.fingerprint
               || (!first.metadata.title.isEmpty() && first.metadata.title == second.metadata.title);
    };
    const auto isIt = [&](const CollectionMember &each) { return isSamePuzzle(*each.notes.link, link); };
    if (inPlace && isIt(*inPlace))
        return inPlace;
    if (const auto moved = std::ranges::find_if(source, isIt); moved != source.end())
        return &*moved;
    const auto cameFromThere = [&](const CollectionMember &each) {
        return each.notes.link && each.notes.link->path == link.path
               && isSamePuzzle(*each.notes.link, *inPlace->notes.link);
    };
    const bool placeTells =
        inPlace
        && (source.size() == 1
            || (link.metadata.title.isEmpty() && inPlace->notes.link->metadata.title.isEmpty()));
    return placeTells && std::ranges::none_of(all, cameFromThere) ? inPlace : nullptr;
}

/// Takes from `fresh` only what changed at the source.
CollectionMember updatedMember(const CollectionMember &member, CollectionMember fresh)
{
    const SourceLink &before = *member.notes.link;
    Puzzle puzzle = fresh.notes.link->fingerprint == before.fingerprint ? *member.puzzle : *fresh.puzzle;
    for (const MetadataField field : metadataFields) {
        const bool changed = textOf(fresh.notes.link->metadata, field) != textOf(before.metadata, field);
        textOf(puzzle.metadata, field) = textOf((changed ? fresh : member).puzzle->metadata, field);
    }
    fresh.puzzle = std::make_shared<const Puzzle>(std::move(puzzle));
    if (fresh.notes.tracing.image.isNull())
        fresh.notes.tracing = member.notes.tracing;
    return fresh;
}

CollectionMember memberOf(const PuzzleDocument &document)
{
    CollectionMember member = linkedMember(document.puzzle(), document.location(), 0, true);
    member.notes.tracing = document.tracing();
    return member;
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

Gathered gatherPuzzles(const QStringList &paths, const SourceFiles &files, PuzzleReader read,
                       const Stop &stop, const Progress &progress)
{
    Gathered gathered;
    QStringList all;
    for (const QString &path : paths) {
        const QStringList found = QFileInfo(path).isDir() ? puzzleFilesIn(path) : QStringList(path);
        if (found.isEmpty())
            gathered.problems << Problem{Tr::tr("the folder holds no puzzles or images")}.describe(
                QDir(path).dirName());
        all += found;
    }
    for (qsizetype index = 0; index < all.size() && !stop.cancelled(); ++index) {
        if (Result<CollectionMembers> members =
                isNamedAsImage(all[index])
                    ? memberOfImage(all[index], paths.contains(all[index]), files, stop)
                    : membersAt(all[index], files, read, gathered.problems))
            std::ranges::move(*members, std::back_inserter(gathered.members));
        else
            gathered.problems << members.error().describe(QFileInfo(all[index]).fileName());
        progress(static_cast<double>(index + 1) / static_cast<double>(all.size()));
    }
    return gathered;
}

CollectionMembers openMembers(const Workspace &workspace)
{
    CollectionMembers members;
    for (const PuzzleDocument *open : loosePuzzles(workspace))
        members.push_back(memberOf(*open));
    return members;
}

void closeUnlinkedPuzzles(Workspace &workspace)
{
    for (PuzzleDocument *open : loosePuzzles(workspace)) {
        if (open->location().path.isEmpty() || open->location().isExample())
            workspace.remove(*open);
    }
}

bool losesDrawing(const CollectionMember &member, const CollectionMember &update)
{
    const auto own = fingerprintOf(*member.puzzle);
    return own != member.notes.link->fingerprint && own != fingerprintOf(*update.puzzle);
}

std::function<Updates(const Stop &)> updateSearch(CollectionMembers members, const Workspace &workspace,
                                                  PuzzleReader read)
{
    QHash<QString, CollectionMembers> sources; // By fileIdentity().
    for (const PuzzleDocument *open : loosePuzzles(workspace)) {
        if (CollectionMember now = open->isModified() ? memberOf(*open) : CollectionMember(); now.notes.link)
            sources.insert(open->location().identity, {now});
    }
    return
        [members = std::move(members), sources, read, files = workspace.files()](const Stop &stop) mutable {
            Updates updates;
            for (int row = 0; row < std::ssize(members) && !stop.cancelled(); ++row) {
                const std::optional<SourceLink> &link = members[row].notes.link;
                if (!link)
                    continue;
                const QString identity = fileIdentity(link->path);
                if (!sources.contains(identity)) {
                    if (FileStamp::of(link->path) == link->stamp)
                        continue;
                    // A file that is gone or broken has nothing to offer.
                    QStringList warnings;
                    Result<CollectionMembers> now = membersAt(link->path, files, read, warnings);
                    sources[identity] = now ? *std::move(now) : CollectionMembers();
                }
                if (const CollectionMember *fresh = changedSource(members[row], sources[identity], members))
                    updates[row] = updatedMember(members[row], *fresh);
            }
            return updates;
        };
}

} // namespace gridwright
