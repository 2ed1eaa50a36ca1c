#include "model/classifier/classifier.h"

#include "model/base/files.h"
#include "model/base/limits.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/nonogram/imaging/source_image.h"

#include <QFileInfo>
#include <QImageReader>

namespace gridwright {

namespace {

using GameReading = std::variant<Result<FormatCandidates>, Result<LoadedBoard>>;

bool isOnlyABoard(const LoadedBoard &loaded)
{
    return loaded.notes == BoardNotes() && std::ranges::any_of(loaded.board.blocks.values(), [](Block block) {
               return block != rainbowBlock && block != 1;
           });
}

/// Boards and several nonogram formats are both bare numbers. A text that reads as both goes to the game that
/// is wanted. One that looks like a board and reads as neither is a board with a mistake.
GameReading readGame(const InputFile &input, PreferredGame wanted, const Stop &stop)
{
    if (!looksLikeBoard(input.text))
        return readCandidates(input, stop);

    Result<LoadedBoard> board = readBoard(input.original);
    const bool isSettled = board && (wanted == PreferredGame::Board || isOnlyABoard(*board));
    Result<FormatCandidates> candidates = isSettled ? Problem{} : readCandidates(input, stop);
    if (candidates && candidates->front().report.isComplete() && !candidates->front().report.doubt)
        return candidates;
    return board;
}

Content contentOf(FormatCandidates candidates, const InputFile &input)
{
    const PuzzleFile &best = candidates.front();
    if (!best.report.doubt)
        return candidates;
    ClueDraft draft = draftOf(best.puzzles.front());
    draft.source = {input.text, *best.report.doubt, best.report.leftOver};
    return draft;
}

Content contentOf(LoadedBoard board, const InputFile &)
{
    return board;
}

/// For what reads neither as a game's file nor as an image. One that is named as an image is a damaged one.
Problem likeliestProblem(const Problem &asText, const QByteArray &bytes, const QString &path)
{
    if (formatOfFileName(path) || !imageSuffixes().contains(QFileInfo(path).suffix().toLower())
        || isImage(bytes, path))
        return asText;
    const Result<SourceImage> image = loadImage(bytes, path);
    return image ? asText : image.error();
}

} // namespace

Result<Content> classify(const QByteArray &bytes, const QString &path, PreferredGame wanted, const Stop &stop)
{
    if (isClueDraft(bytes)) {
        const Result<ClueDraft> draft = readClueDraft(bytes);
        return draft ? Result<Content>(*draft) : draft.error();
    }
    const InputFile input(bytes, path);
    const auto orImage = [&](auto read) -> Result<Content> {
        if (read)
            return contentOf(*std::move(read), input);
        if (isImage(bytes, path))
            return Content(ImageFile{});
        return likeliestProblem(read.error(), bytes, path);
    };
    return std::visit(orImage, readGame(input, wanted, stop));
}

Result<FormatCandidates> classifyAsNonograms(const QByteArray &bytes, const QString &path)
{
    if (isClueDraft(bytes))
        return Problem{Tr::tr("these clues are still being typed; finish them in the window")};
    GameReading read = readGame({bytes, path}, PreferredGame::Nonogram, {});
    if (auto *readings = std::get_if<Result<FormatCandidates>>(&read)) {
        // A faulty PBM or XPM keeps the message of its puzzle reader, which names the line.
        if (!*readings && isImage(bytes, path)
            && (imageFormatOf(bytes, path) == u"svg" || looksBinary(decodeText(bytes.left(1 << 12)))))
            return Problem{Tr::tr("this is an image; make a puzzle of it first, with “gridwright convert "
                                  "IMAGE -o PUZZLE.pbn”")};
        if (!*readings)
            return likeliestProblem(readings->error(), bytes, path);
        return std::move(*readings);
    }
    return Problem{Tr::tr("this is a board of the block game; expected a nonogram"), 1};
}

Result<std::optional<FormatCandidates>> classifyAsNonogramsOrImage(const QByteArray &bytes,
                                                                   const QString &path)
{
    Result<FormatCandidates> readings = classifyAsNonograms(bytes, path);
    if (readings)
        return std::optional(*std::move(readings));
    if (isImage(bytes, path))
        return std::optional<FormatCandidates>();
    return readings.error();
}

qint64 sizeLimitOf(const QString &path)
{
    if (formatOfFileName(path) == Format::Webpbn)
        return limits::setFileBytes;
    // A pipe has no size, so it is never looked into, which would use up its first bytes.
    const QFileInfo file(diskPath(path));
    const bool isImageFile =
        imageSuffixes().contains(file.suffix().toLower())
        || (file.size() > limits::fileBytes && !QImageReader::imageFormat(file.filePath()).isEmpty());
    return isImageFile ? limits::imageFileBytes : limits::fileBytes;
}

} // namespace gridwright
