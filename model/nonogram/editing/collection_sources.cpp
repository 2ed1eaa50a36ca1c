#include "model/nonogram/editing/collection_sources.h"

#include "model/base/files.h"
#include "model/base/natural_order.h"
#include "model/base/tr.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/formats/reading.h"
#include "model/workspace/workspace.h"

#include <QDir>

namespace gridwright {

namespace {

QStringList puzzleFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files)) {
        if (formatOfFileName(file.fileName()))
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

Result<CollectionMembers> membersAt(const QString &path, const SourceFiles &files, QStringList &warnings)
{
    const Result<Source> source = files.read(path);
    Result<PuzzleFile> file = source ? readPuzzles(source->bytes, path) : source.error();
    if (!file)
        return file.error();
    for (const Problem &warning : std::as_const(file->warnings))
        warnings << warning.describe(source->label());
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
const CollectionMember *changedSource(const CollectionMember &member, const CollectionMembers &source)
{
    const SourceLink &link = *member.notes.link;
    const CollectionMember *inPlace =
        link.index >= 0 && link.index < std::ssize(source) ? &source[link.index] : nullptr;
    const auto isUnchanged = [&](const CollectionMember &each) {
        return isSameVersion(*each.notes.link, link);
    };
    if ((inPlace && isUnchanged(*inPlace)) || std::ranges::any_of(source, isUnchanged))
        return nullptr;
    // A set may have been reordered as well.
    const auto hasTitle = [&](const CollectionMember &each) {
        return each.notes.link->metadata.title == link.metadata.title;
    };
    if (inPlace && hasTitle(*inPlace))
        return inPlace;
    const auto titled = std::ranges::find_if(source, hasTitle);
    return titled == source.end() ? inPlace : &*titled;
}

CollectionMember updatedMember(const CollectionMember &member, CollectionMember fresh)
{
    Puzzle puzzle = *fresh.puzzle;
    for (const MetadataField field : metadataFields) {
        if (textOf(fresh.notes.link->metadata, field) == textOf(member.notes.link->metadata, field))
            textOf(puzzle.metadata, field) = textOf(member.puzzle->metadata, field);
    }
    fresh.puzzle = std::make_shared<const Puzzle>(std::move(puzzle));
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

Gathered gatherPuzzles(const QStringList &paths, const SourceFiles &files, const Stop &stop,
                       const Progress &progress)
{
    Gathered gathered;
    QStringList all;
    for (const QString &path : paths) {
        const QStringList found = QFileInfo(path).isDir() ? puzzleFilesIn(path) : QStringList(path);
        if (found.isEmpty())
            gathered.problems << Problem{Tr::tr("the folder holds no puzzle files")}.describe(
                QDir(path).dirName());
        all += found;
    }
    for (qsizetype index = 0; index < all.size() && !stop.cancelled(); ++index) {
        if (Result<CollectionMembers> members = membersAt(all[index], files, gathered.problems))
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

std::function<Updates(const Stop &)> updateSearch(CollectionMembers members, const Workspace &workspace)
{
    QHash<QString, CollectionMembers> sources; // By fileIdentity().
    for (const PuzzleDocument *open : loosePuzzles(workspace)) {
        if (CollectionMember now = open->isModified() ? memberOf(*open) : CollectionMember(); now.notes.link)
            sources.insert(open->location().identity, {now});
    }
    return [members = std::move(members), sources, files = workspace.files()](const Stop &stop) mutable {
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
                Result<CollectionMembers> read = membersAt(link->path, files, warnings);
                sources.insert(identity, read ? *std::move(read) : CollectionMembers());
            }
            if (const CollectionMember *fresh = changedSource(members[row], sources[identity]))
                updates[row] = updatedMember(members[row], *fresh);
        }
        return updates;
    };
}

} // namespace gridwright
