#include "model/nonogram/editing/collection_updates.h"

#include "model/nonogram/editing/metadata_field.h"
#include "model/nonogram/puzzle/duplicates.h"

namespace gridwright {

namespace {

bool isSameVersion(const SourceLink &first, const SourceLink &second)
{
    return first.fingerprint == second.fingerprint
           && std::ranges::all_of(metadataFields, [&](MetadataField field) {
                  return textOf(first.metadata, field) == textOf(second.metadata, field);
              });
}

bool isSamePuzzle(const SourceLink &first, const SourceLink &second)
{
    return first.fingerprint == second.fingerprint
           || (!first.metadata.title.isEmpty() && first.metadata.title == second.metadata.title);
}

/// `member` among the puzzles that its file has now, or null. A set may have been reordered, so a title or a
/// picture says more than a place.
const CollectionMember *counterpartOf(const CollectionMember &member, const CollectionMembers &inFile,
                                      const CollectionMembers &all)
{
    const SourceLink &link = *member.notes.link;
    const CollectionMember *inPlace =
        link.index >= 0 && link.index < std::ssize(inFile) ? &inFile[link.index] : nullptr;
    for (const auto matches : {isSameVersion, isSamePuzzle}) {
        const auto isIt = [&](const CollectionMember &each) { return matches(*each.notes.link, link); };
        if (inPlace && isIt(*inPlace))
            return inPlace;
        if (const auto moved = std::ranges::find_if(inFile, isIt); moved != inFile.end())
            return &*moved;
    }
    const auto cameFromThere = [&](const CollectionMember &each) {
        return each.notes.link && each.notes.link->path == link.path
               && isSamePuzzle(*each.notes.link, *inPlace->notes.link);
    };
    const bool placeTells =
        inPlace && (inFile.size() == 1 || mostCluesMatch(member.puzzle->clues, inPlace->puzzle->clues));
    return placeTells && std::ranges::none_of(all, cameFromThere) ? inPlace : nullptr;
}

} // namespace

CollectionMembers withNewVersions(CollectionMembers members, const SourceFiles &files, PuzzleReader read,
                                  const Stop &stop)
{
    std::map<QString, Result<CollectionMembers>> byPath;
    for (CollectionMember &member : members) {
        const std::optional<SourceLink> &link = member.notes.link;
        if (!link || stop.cancelled())
            continue;
        const FileStamp stamp = FileStamp::of(link->path);
        if (member.newVersion && member.newVersion->notes.link->stamp == stamp)
            continue;
        member.newVersion.reset();
        if (stamp == link->stamp)
            continue;
        if (!byPath.contains(link->path)) {
            const Result<Source> source = files.read(link->path);
            if (source && link->imageHash == imageHashOf(*source))
                continue;
            QStringList warnings;
            byPath[link->path] =
                source ? membersIn(*source, read, warnings, stop, ImageRecipe::like(member)) : source.error();
        }
        // A file that is gone or broken has nothing to offer.
        const Result<CollectionMembers> &inFile = byPath[link->path];
        if (const CollectionMember *now = inFile ? counterpartOf(member, *inFile, members) : nullptr;
            now && !isSameVersion(*now->notes.link, *link))
            member.newVersion = std::make_shared<const CollectionMember>(*now);
    }
    return members;
}

CollectionMember updatedMember(const CollectionMember &member)
{
    CollectionMember fresh = *member.newVersion;
    Puzzle puzzle = *fresh.puzzle;
    for (const MetadataField field : metadataFields) {
        if (textOf(fresh.notes.link->metadata, field).isEmpty())
            textOf(puzzle.metadata, field) = textOf(member.puzzle->metadata, field);
    }
    fresh.puzzle = std::make_shared<const Puzzle>(std::move(puzzle));
    fresh.origin = member.origin;
    if (fresh.notes.tracing.image.isNull())
        fresh.notes.tracing = member.notes.tracing;
    return fresh;
}

} // namespace gridwright
