#pragma once

#include "model/nonogram/imaging/source_image.h"
#include "model/nonogram/puzzle/palette.h"

#include <optional>

namespace gridwright {

struct ImportSettings
{
    QRect crop; ///< In the source's `pixels`.
    QSize size; ///< In cells, exactly, and within the limits.
    /// At most this many, not counting the background.
    int inkCount = 1;
    /// With one ink, cells darker than this grey (0 to 256) are filled. Without it, the image decides.
    std::optional<int> threshold;
    /// With one ink, swaps filled and empty. With more, the darkest colour becomes the background.
    bool inverted = false;
    bool dithered = false;

    bool operator==(const ImportSettings &) const = default;
};

struct ImportedPicture
{
    Picture picture;
    Palette palette;
    /// The threshold that was applied, if one was.
    std::optional<int> threshold;
};

/// Pixel art comes in cell for cell with its own colours; a photo in one ink, at a size that is fun to solve.
ImportSettings defaultImportSettings(const SourceImage &source);

/// The size with `shape`'s proportions whose longer side is `side`.
QSize sizeLike(QSize shape, int side);

/// Transparency is background; without any, the lightest colour is.
ImportedPicture importPicture(const SourceImage &source, const ImportSettings &settings);

} // namespace gridwright
