#pragma once

#include "model/nonogram/imaging/source_image.h"

namespace gridwright {

/// What an image shows, apart from its background.
struct Subject
{
    /// In Format_Alpha8, and opaque on the subject. It covers the whole image, at a smaller size.
    QImage mask;
    QRect bounds; ///< In the image's pixels.
    bool hasBackground = false;
};

/// The background is what is transparent, or else a nearly plain colour along most of the edge of the image
/// or of `crop`. Then the area of like colour around each of the `toggled` pixels changes sides.
Subject findSubject(const SourceImage &source, QRect crop, const QList<QPoint> &toggled = {});

} // namespace gridwright
