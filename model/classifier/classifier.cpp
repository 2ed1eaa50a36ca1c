#include "model/classifier/classifier.h"

#include "model/base/limits.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/nonogram/imaging/source_image.h"

#include <QFileInfo>
#include <QImageReader>

namespace gridwright {

namespace {

using GameReading = std::variant<Result<Readings>, Result<LoadedBoard>>;

/// Boards and several nonogram formats are both bare numbers. A text that looks like a board and reads as one
/// is a board, although a square of zeros and ones is a picture too. One that does not read as a board is
/// a nonogram if its clues add up, and otherwise a board with a mistake.
GameReading readGame(const QByteArray &bytes, const QString &path, const Stop &stop)
{
    constexpr qsizetype enough = 1 << 19; // The first lines decide, and one may hold a whole board.
    if (bytes.size() > limits::fileBytes || !looksLikeBoard(decodeText(bytes.left(enough))))
        return readingsOf(bytes, path, {}, stop);

    Result<LoadedBoard> board = readBoard(bytes);
    if (Result<Readings> readings = board ? Problem{} : readingsOf(bytes, path, {}, stop)) {
        std::erase_if(*readings, std::not_fn(isPlausible));
        if (!readings->empty())
            return readings;
    }
    return board;
}

} // namespace

Result<Content> classify(const QByteArray &bytes, const QString &path, const Stop &stop)
{
    const auto contentOf = [&](auto read) -> Result<Content> {
        if (read)
            return Content(*std::move(read));
        if (isImage(bytes, path))
            return Content(ImageFile{});
        return read.error();
    };
    return std::visit(contentOf, readGame(bytes, path, stop));
}

Result<Readings> classifyAsNonograms(const QByteArray &bytes, const QString &path)
{
    GameReading read = readGame(bytes, path, {});
    if (auto *readings = std::get_if<Result<Readings>>(&read))
        return std::move(*readings);
    return Problem{Tr::tr("this is a board of the block game; expected a nonogram"), 1};
}

qint64 sizeLimitOf(const QString &path)
{
    if (formatOfFileName(path) == Format::Webpbn)
        return limits::setFileBytes;
    // A pipe has no size, so it is never looked into, which would use up its first bytes.
    const QFileInfo file(path);
    const bool isImageFile =
        imageSuffixes().contains(file.suffix().toLower())
        || (file.size() > limits::fileBytes && !QImageReader::imageFormat(path).isEmpty());
    return isImageFile ? limits::imageFileBytes : limits::fileBytes;
}

} // namespace gridwright
