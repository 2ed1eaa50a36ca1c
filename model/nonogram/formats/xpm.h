#pragma once

#include "model/nonogram/formats/file_builder.h"

namespace gridwright::formats {

/// An XPM image as Picmi sees it: every pixel that is not transparent is filled, even a white one.
Result<Picture> readXpmSilhouette(const QString &text);

} // namespace gridwright::formats
