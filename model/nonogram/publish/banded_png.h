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
    int dpi = 0;              ///< 0 for an image that has no size on paper.
    bool favorsSpeed = false; ///< Over a small file.
    /// Paints the rows from `top` down on `band`, which is white. It is called on several threads at once.
    std::function<void(QImage &band, int top)> paint;
};

constexpr auto pngCreatorKey = "Software";

/// QImageWriter would need the whole image, and cannot be stopped.
Result<QByteArray> bandedPng(const BandedImage &image, QByteArray creator, const Stop &stop = {},
                             const Progress &progress = {});

} // namespace gridwright::print
