#include "model/classifier/document_reader.h"

#include "model/base/text_lines.h"
#include "model/blocks/editing/program_document.h"
#include "model/blocks/engine/expected_score.h"
#include "model/classifier/classifier.h"
#include "model/judge/source_code.h"
#include "model/nonogram/editing/clues_document.h"
#include "model/nonogram/editing/document_factories.h"
#include "model/nonogram/editing/page_reading.h"
#include "model/nonogram/editing/recovery_content.h"
#include "model/workspace/recovery.h"

namespace gridwright {

namespace {

DocumentFactory factoryOf(const LoadedBoard &loaded)
{
    return {.warnings = warningsWithScoreCheck(loaded), .make = [loaded] {
                auto document = std::make_unique<BoardDocument>(loaded.board);
                document->setNotes(loaded.notes);
                return document;
            }};
}

DocumentFactory factoryOf(const ClueDraft &draft)
{
    return {.make = [draft] { return std::make_unique<CluesDocument>(draft); }};
}

template <typename T>
Result<DocumentFactory> factoryOf(const Result<T> &read)
{
    return read ? Result<DocumentFactory>(factoryOf(*read)) : read.error();
}

DocumentFactory programFactory(const QByteArray &bytes)
{
    return {.make = [bytes] { return std::make_unique<ProgramDocument>(bytes); }};
}

Result<DocumentFactory> recoveredFactory(const Source &source)
{
    if (source.kind == u"nonogram")
        return recoveredPuzzle(source);
    if (source.kind == u"collection")
        return recoveredCollection(source);
    if (source.kind == u"clues")
        return factoryOf(readClueDraft(source.bytes));
    if (source.kind == u"blocks")
        return factoryOf(readBoard(source.bytes));
    if (source.kind == u"program")
        return programFactory(source.bytes);
    return writtenByNewerVersion();
}

/// Scripts also hold clue lists, and a solution may hold a sample or two lists that pass for clues.
bool isSourceCode(const Source &source, const Result<Content> &content)
{
    if (source.bytes.size() > SourceCode::mostBytes)
        return false;
    const bool isNamed = languageOfName(source.location.path).has_value();
    const auto *draft = content ? std::get_if<ClueDraft>(&*content) : nullptr;
    const bool isUnread = !content || (draft && draft->source && !isClueDraft(source.bytes));
    if (!languageOfText(decodeText(source.bytes)))
        return isNamed && isUnread;
    if (isUnread)
        return true;
    const auto *puzzles = std::get_if<FormatCandidates>(&*content);
    if (!puzzles)
        return std::holds_alternative<LoadedBoard>(*content);
    return puzzles->front().report.fit != ReadingReport::Fit::Sound || (isNamed && source.game == blockGame);
}

DocumentFactory imageFactory(const Source &source, const Stop &stop)
{
    std::optional<Page> page = readPageFromSource(source, stop);
    return page ? pageFactory({*std::move(page), source}) : DocumentFactory{.importer = nonogramGame};
}

Result<QList<DocumentFactory>> readDocuments(const Source &source, const Stop &stop)
{
    if (source.origin == Source::Origin::Recovery) {
        const Result<DocumentFactory> factory = recoveredFactory(source);
        return factory ? Result<QList<DocumentFactory>>({*factory}) : factory.error();
    }
    if (!source.image.isNull())
        return QList{imageFactory(source, stop)};
    Result<Content> content =
        classify(source.bytes, source.location.path,
                 source.game == nonogramGame ? PreferredGame::Nonogram : PreferredGame::Board, stop);
    if (isSourceCode(source, content))
        return QList{programFactory(source.bytes)};
    if (!content)
        return content.error();
    QList<DocumentFactory> factories;
    if (const auto *board = std::get_if<LoadedBoard>(&*content)) {
        factories << factoryOf(*board);
    } else if (const auto *draft = std::get_if<ClueDraft>(&*content)) {
        factories << factoryOf(*draft);
    } else if (auto *files = std::get_if<FormatCandidates>(&*content)) {
        for (PuzzleFile &file : *files)
            factories << documentFactory(std::move(file), source.notes);
    } else {
        factories << imageFactory(source, stop);
    }
    return factories;
}

} // namespace

Reader documentReader()
{
    return {sizeLimitOf, readDocuments};
}

} // namespace gridwright
