#pragma once

#include "model/base/result.h"
#include "model/base/stop.h"

#include <QImage>

namespace gridwright::print {

/// An image that is painted a few rows at a time, since all of it may not fit in memory.
struct BandedImage
{
    QSize size;
    int bandHeight = 1;
    bool isGrey = false;
    /// Paints the rows from `top` down on `band`, which is white. It is called on several threads at once.
    std::function<void(QImage &band, int top)> paint;
};

/// With one text entry. QImageWriter would need the whole image.
Result<QByteArray> bandedPng(const BandedImage &image, QByteArray key, QByteArray text, const Stop &stop);

} // namespace gridwright::print
