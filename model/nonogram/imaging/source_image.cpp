#include "model/nonogram/imaging/source_image.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/imaging/image_headers.h"
#include "model/nonogram/imaging/import.h"
#include "model/nonogram/imaging/pixel_art.h"

#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace gridwright {

namespace {

/// Two pixels a cell for the largest picture, and plenty for a small one from a tight crop.
constexpr int workingSide = 2 * limits::pictureSide;

int longerSide(QSize size)
{
    return std::max(size.width(), size.height());
}

/// Of the bytes that a decoder asked for at once.
enum class Missing { None, Some, All };

/// These decoders make up the rest of the image and report success. Those that read ahead may miss some.
bool isCutShort(const QByteArray &format, Missing missing)
{
    return format == "bmp" ? missing != Missing::None
                           : (format == "jpeg" || format == "gif") && missing == Missing::All;
}

/// Decoders cannot be interrupted, but they give up when their input fails. Not a QBuffer, because the
/// JPEG decoder takes the bytes of one without reading.
class WatchedBytes : public QIODevice
{
public:
    explicit WatchedBytes(QByteArray bytes, Stop stop = {}, Progress progress = {})
        : m_bytes(std::move(bytes)), m_stop(std::move(stop)), m_progress(std::move(progress))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    qint64 size() const override { return m_bytes.size(); }
    /// The SVG decoder would otherwise try again for ever.
    bool atEnd() const override { return m_stop.requested() || QIODevice::atEnd(); }
    /// The worst since the last call.
    Missing takeMissing() { return std::exchange(m_missing, Missing::None); }

protected:
    qint64 readData(char *target, qint64 maxSize) override
    {
        if (m_stop.requested())
            return -1;
        const qint64 count = std::min(maxSize, size() - pos());
        if (count < maxSize)
            m_missing = std::max(m_missing, count > 0 ? Missing::Some : Missing::All);
        if (count <= 0)
            return 0;
        if (m_progress)
            m_progress(static_cast<double>(pos()) / static_cast<double>(size()));
        std::copy_n(m_bytes.constData() + pos(), count, target);
        return count;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_bytes;
    Stop m_stop;
    Progress m_progress;
    Missing m_missing = Missing::None;
};

/// The format to ask Qt for. Empty lets it go by the content, which does not tell it these two reliably.
QByteArray namedFormat(const QString &fileName)
{
    const QByteArray suffix = QFileInfo(fileName).suffix().toLower().toUtf8();
    return suffix == "tga" || suffix == "svg" ? suffix : QByteArray();
}

Result<> checkSize(QSize size)
{
    if (qint64{size.width()} * size.height() <= limits::imagePixels)
        return {};
    return Problem{Tr::tr("the image has %1 × %2 pixels; the limit is %3 megapixels")
                       .arg(size.width())
                       .arg(size.height())
                       .arg(limits::imagePixels / 1'000'000)};
}

QImage inSrgb(QImage pixels, const QColorSpace &space)
{
    pixels.convertTo(QImage::Format_ARGB32);
    pixels.setColorSpace(space);
    if (space.isValid())
        pixels.convertToColorSpace(QColorSpace::SRgb);
    return pixels;
}

SourceImage asPhoto(const QImage &image, int side = workingSide)
{
    QImage pixels = image;
    if (longerSide(image.size()) > side)
        pixels = image.scaled(scaledToLongerSide(image.size(), side), Qt::IgnoreAspectRatio,
                              Qt::SmoothTransformation);
    pixels.setDevicePixelRatio(1);
    return {inSrgb(pixels, image.colorSpace()), image.size()};
}

SourceImage asPixelArtOrPhoto(const QImage &image)
{
    const std::optional<QImage> cells = pixelArtOf(image);
    return cells ? SourceImage{inSrgb(*cells, image.colorSpace()), image.size(), true} : asPhoto(image);
}

/// Done after reducing, since Qt would turn the whole image and so hold it twice.
void turnUpright(SourceImage &source, QImageIOHandler::Transformations turns)
{
    QTransform transform =
        QTransform::fromScale(turns.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
                              turns.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1);
    if (turns.testFlag(QImageIOHandler::TransformationRotate90)) {
        transform *= QTransform().rotate(90);
        source.originalSize.transpose();
    }
    source.pixels = source.pixels.transformed(transform).convertToFormat(QImage::Format_ARGB32);
}

struct DecodedImage
{
    QImage image;
    QByteArray format;
    QSize originalSize;
    QImageIOHandler::Transformations turns; ///< Still to be made.
};

/// `side` is the longer side that will be needed, which some formats can make use of.
Result<DecodedImage> decodeImage(const QByteArray &bytes, const QString &fileName, int side, const Stop &stop,
                                 const Progress &progress)
{
    WatchedBytes buffer(bytes, stop, progress);
    QImageReader reader(&buffer, namedFormat(fileName));
    const QByteArray format = reader.format();
    if (const QString phoneFormat = phoneFormatOf(bytes); format.isEmpty() && !phoneFormat.isEmpty())
        return Problem{
            Tr::tr("%1 images cannot be read here; save it as JPEG or PNG first").arg(phoneFormat)};
    if (format == "jpeg" && cmykOf(bytes) == Cmyk::Unmarked)
        return Problem{Tr::tr("this CMYK image would come out as a negative; save it in RGB first")};
    if (format.isEmpty())
        return Problem{Tr::tr("this is not an image; expected one of: %1").arg(imageSuffixes().join(", "))};

    // Qt's own limit is 128 MB; ours is in pixels, of up to eight bytes each.
    [[maybe_unused]] static const bool limitRaised = [] {
        QImageReader::setAllocationLimit(static_cast<int>(limits::imagePixels * 8 >> 20) + 1);
        return true;
    }();
    reader.setAutoTransform(false);
    const QSize size = reader.size();
    const bool isVector = format.startsWith("svg");
    if (const Result<> fits = checkSize(size); !fits && !isVector)
        return fits.error();
    // A JPEG decodes several times faster at a fraction of its size.
    const bool scalesItself =
        !size.isEmpty() && (isVector || (format == "jpeg" && longerSide(size) >= 2 * side));
    if (scalesItself)
        reader.setScaledSize(scaledToLongerSide(size, isVector ? workingSide : side));
    const QImageIOHandler::Transformations turns = reader.transformation();

    buffer.takeMissing();
    QImage image = reader.read();
    if (stop.requested())
        return Problem{Tr::tr("stopped before the image was read")};
    if (image.isNull() || isCutShort(format, buffer.takeMissing()))
        return Problem{Tr::tr("the %1 image is damaged, cut short, or of an unsupported kind")
                           .arg(QString::fromLatin1(format.toUpper()))};
    if (const Result<> fits = checkSize(image.size()); !fits)
        return fits.error();
    const QSize originalSize = scalesItself ? size : image.size();
    return DecodedImage{std::move(image), format, originalSize, turns};
}

Result<> checkDecoded(const QImage &image)
{
    return image.isNull() ? Problem{Tr::tr("the image is empty")} : checkSize(image.size());
}

} // namespace

QStringList imageSuffixes()
{
    QStringList suffixes;
    for (const QByteArray &format : QImageReader::supportedImageFormats())
        suffixes << QString::fromLatin1(format);
    return suffixes;
}

QString imageFormatOf(const QByteArray &bytes, const QString &fileName)
{
    WatchedBytes buffer(bytes);
    QImageReader reader(&buffer, namedFormat(fileName));
    const QByteArray format = reader.format();
    return reader.size().isEmpty() ? phoneFormatOf(bytes).toLower() : QString::fromLatin1(format);
}

bool isImage(const QByteArray &bytes, const QString &fileName)
{
    return !imageFormatOf(bytes, fileName).isEmpty();
}

Result<SourceImage> loadImage(const QByteArray &bytes, const QString &fileName, const Stop &stop,
                              const Progress &progress)
{
    const Result<DecodedImage> decoded = decodeImage(bytes, fileName, workingSide, stop, progress);
    if (!decoded)
        return decoded.error();
    const auto &[image, format, size, turns] = *decoded;
    SourceImage source;
    if (QByteArrayList{"pbm", "xbm", "xpm"}.contains(format) && longerSide(size) <= limits::pictureSide)
        source = {image.convertToFormat(QImage::Format_ARGB32), size, true};
    else
        source = format.startsWith("svg") || format == "jpeg" ? asPhoto(image) : asPixelArtOrPhoto(image);
    source.originalSize = size;
    if (format == "jpeg" && cmykOf(bytes) != Cmyk::None)
        source.warning = Tr::tr(
            "The image is in CMYK, so its colours are only approximate. Save it in RGB for the true ones.");
    turnUpright(source, turns);
    return source;
}

Result<SourceImage> prepareImage(const QImage &image)
{
    if (const Result<> fits = checkDecoded(image); !fits)
        return fits.error();
    return asPixelArtOrPhoto(image);
}

Result<QImage> loadPixels(const QByteArray &bytes, const QString &fileName, int side, const Stop &stop)
{
    const Result<DecodedImage> decoded = decodeImage(bytes, fileName, side, stop, {});
    if (!decoded)
        return decoded.error();
    SourceImage source = asPhoto(decoded->image, side);
    turnUpright(source, decoded->turns);
    return source.pixels;
}

Result<QImage> preparePixels(const QImage &image, int side)
{
    if (const Result<> fits = checkDecoded(image); !fits)
        return fits.error();
    return asPhoto(image, side).pixels;
}

QImage onWhitePaper(QImage image)
{
    if (image.hasAlphaChannel()) {
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image.rect(), Qt::white);
    }
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

} // namespace gridwright
