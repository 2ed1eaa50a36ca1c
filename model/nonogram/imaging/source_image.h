#pragma once

#include "model/base/result.h"
#include "model/base/stop.h"

#include <QImage>
#include <QStringList>

namespace gridwright {

/// An image made ready for import: upright, and small enough to convert many times a second.
struct SourceImage
{
    /// In Format_ARGB32. Pixel art has a pixel per cell; anything else is reduced to a working size.
    QImage pixels;
    QSize originalSize;
    bool isPixelArt = false;
    QString warning; ///< A sentence, if the colours may be off.
};

/// The lower-case extensions of the formats that Qt reads here, without dots.
QStringList imageSuffixes();

/// Qt's name for the format of an image whose header it can read, or `heic` or `avif`; empty for anything
/// else. The content decides, but a TGA file is known by its name alone.
QString imageFormatOf(const QByteArray &bytes, const QString &fileName = {});
bool isImage(const QByteArray &bytes, const QString &fileName = {});

/// Decodes a file, honouring its EXIF rotation. An image past the limit is refused by its header.
Result<SourceImage> loadImage(const QByteArray &bytes, const QString &fileName = {}, const Stop &stop = {},
                              const Progress &progress = {});

/// The same for an image that is already decoded, as from the clipboard.
Result<SourceImage> prepareImage(const QImage &image);

/// As those two, but never as pixel art, and reduced only if longer than `side`. In Format_ARGB32.
Result<QImage> loadPixels(const QByteArray &bytes, const QString &fileName, int side, const Stop &stop = {});
Result<QImage> preparePixels(const QImage &image, int side);

/// Without transparency, in Format_RGB32.
QImage onWhitePaper(QImage image);

} // namespace gridwright
