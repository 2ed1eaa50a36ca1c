#include "model/nonogram/editing/document_factories.h"

#include "model/grid/size_text.h"
#include "model/nonogram/editing/clues_document.h"
#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/editing/page_reading.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/formats/writing.h"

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

CollectionMembers membersOfFile(const std::shared_ptr<const PuzzleFile> &file)
{
    CollectionMembers members;
    for (int index = 0; const Puzzle &puzzle : file->puzzles)
        members.push_back({{file, &puzzle}, index++});
    return members;
}

DocumentFactory puzzleFactory(std::shared_ptr<const Puzzle> puzzle, const Storage &storage,
                              const QByteArray &notes)
{
    const TraceImage tracing = readNotes(notes, {puzzle->metadata.title})[0].tracing;
    return {.make = [puzzle = std::move(puzzle), storage, tracing] {
        auto document = std::make_unique<PuzzleDocument>(*puzzle, tracing);
        document->setStorage(storage);
        return document;
    }};
}

DocumentFactory collectionFactory(CollectionMembers members, const SetInfo &info, const Storage &storage,
                                  const QByteArray &notes)
{
    QStringList titles;
    for (const CollectionMember &member : members)
        titles << member.puzzle->metadata.title;
    for (const auto &[row, kept] : readNotes(notes, titles))
        members[row].notes = kept;
    return {.make = [shared = std::make_shared<CollectionMembers>(std::move(members)), info, storage] {
        auto document = std::make_unique<CollectionDocument>(std::move(*shared), info);
        document->setStorage(storage);
        return document;
    }};
}

DocumentFactory pageFactory(PageReading reading)
{
    const auto shared = std::make_shared<const PageReading>(std::move(reading));
    const auto make = [shared]() -> std::unique_ptr<Document> {
        const Puzzle puzzle = shared->page.puzzle();
        if (!shared->page.isCertain()) {
            auto clues = std::make_unique<CluesDocument>(draftOf(puzzle));
            clues->setReading(shared);
            return clues;
        }
        auto document = std::make_unique<PuzzleDocument>(puzzle);
        document->setReading(shared);
        document->setMode(solvingMode);
        return document;
    };
    return {.make = make, .isDerived = true};
}

DocumentFactory documentFactory(PuzzleFile file, const QByteArray &notes)
{
    const FormatInfo format = formatInfo(file.format);
    const auto shared = std::make_shared<const PuzzleFile>(std::move(file));
    DocumentFactory factory;
    if (shared->isCollection()) {
        CollectionMembers members = membersOfFile(shared);
        if (!format.writable)
            std::ranges::for_each(members, [](CollectionMember &member) { member.origin.reset(); });
        factory = collectionFactory(
            std::move(members), shared->set,
            {format.format, format.writable ? shared : nullptr, shared->assumedLayout}, notes);
    } else {
        const bool keepsFile = format.writable && holdsMoreThanItsPuzzle(*shared);
        factory = puzzleFactory({shared, shared->puzzles.data()},
                                {format.format, keepsFile ? shared : nullptr, shared->assumedLayout}, notes);
    }
    factory.label = format.name;
    if (!shared->puzzles.empty())
        factory.label += ", " + sizeText(shared->puzzles.front().size());
    factory.warnings = shared->warnings;
    return factory;
}

} // namespace gridwright
