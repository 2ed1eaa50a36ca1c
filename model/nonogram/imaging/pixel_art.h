#pragma once

#include <QImage>

#include <optional>

namespace gridwright {

/// The side of the largest squares that tile the image and are each of one colour.
/// An image of a single colour shows no enlargement, and gives 1.
int pixelScaleFactor(const QImage &image);

/// The image with a pixel per cell, in Format_ARGB32, if it looks drawn pixel by pixel.
std::optional<QImage> pixelArtOf(const QImage &image);

} // namespace gridwright
