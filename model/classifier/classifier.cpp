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

template <typename T>
Result<Content> asContent(Result<T> read)
{
    return read ? Result<Content>(*std::move(read)) : read.error();
}

bool isOnlyABoard(const LoadedBoard &loaded)
{
    return loaded.notes == BoardNotes() && std::ranges::any_of(loaded.board.blocks.values(), [](Block block) {
               return block != rainbowBlock && block != 1;
           });
}

/// Boards and several nonogram formats are both bare numbers. A text that reads as both goes to the game that
/// is wanted. One that looks like a board and reads as neither is a board with a mistake.
Result<Content> readGame(const InputFile &input, PreferredGame wanted, const Stop &stop)
{
    if (!looksLikeBoard(input.text))
        return asContent(readCandidates(input, stop));

    Result<LoadedBoard> board = readBoard(input.original);
    const bool isSettled = board && (wanted == PreferredGame::Board || isOnlyABoard(*board));
    Result<FormatCandidates> candidates = isSettled ? Problem{} : readCandidates(input, stop);
    if (candidates && candidates->front().report.isComplete() && !candidates->front().report.doubt)
        return asContent(std::move(candidates));
    return asContent(std::move(board));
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
    if (isClueDraft(bytes))
        return asContent(readClueDraft(bytes));
    const InputFile input(bytes, path);
    Result<Content> content = readGame(input, wanted, stop);
    if (!content)
        return isImage(bytes, path) ? Result<Content>(ImageFile{})
                                    : likeliestProblem(content.error(), bytes, path);

    const auto *candidates = std::get_if<FormatCandidates>(&*content);
    if (!candidates || !candidates->front().report.doubt)
        return content;
    const PuzzleFile &best = candidates->front();
    ClueDraft draft = draftOf(best.puzzles.front());
    draft.source = {input.text, *best.report.doubt, best.report.leftOver};
    return Content(draft);
}

Result<FormatCandidates> classifyAsNonograms(const QByteArray &bytes, const QString &path)
{
    if (isClueDraft(bytes))
        return Problem{Tr::tr("these clues are still being typed; finish them in the window")};
    const InputFile input(bytes, path);
    Result<Content> content = readGame(input, PreferredGame::Nonogram, {});
    if (auto *candidates = content ? std::get_if<FormatCandidates>(&*content) : nullptr)
        return std::move(*candidates);
    if (looksLikeBoard(input.text))
        return Problem{Tr::tr("this is a board of the block game; expected a nonogram"), 1};
    // A faulty PBM or XPM keeps the message of its puzzle reader, which names the line.
    if (isImage(bytes, path)
        && (imageFormatOf(bytes, path) == u"svg" || looksBinary(decodeText(bytes.left(1 << 12)))))
        return Problem{Tr::tr("this is an image; make a puzzle of it first, with “gridwright convert "
                              "IMAGE -o PUZZLE.pbn”")};
    return likeliestProblem(content.error(), bytes, path);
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
