#pragma once

#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/imaging/subject.h"
#include "model/nonogram/puzzle/palette.h"

#include <optional>

namespace gridwright {

enum class ImageStyle {
    Outline, ///< The subject's outline, and its dark parts.
    Solid,   ///< Mostly inked, with the details left open.
    Silhouette,
    Lines,
    Color,
    Plain, ///< Each cell as the image has it there, with no search for a subject.
};

/// For a picture in colour, unless the user asks for another number.
constexpr int usualInks = 4;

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
    Tones tones;
    /// Only the plain style dithers, and only it and Color take several inks.
    ImageStyle style = ImageStyle::Plain;
    QList<QColor> pinnedInks; ///< For Color.
    CutOut cutOut;
    // For candidateOf().
    bool trims = false; ///< Drops empty margins, so the size is no longer exact.
    bool repairs = false;

    bool operator==(const ImportSettings &) const = default;
};

struct ImportedPicture
{
    Picture picture;
    Palette palette;
    /// The threshold that was applied, if one was.
    std::optional<int> threshold;
    Grid<std::uint8_t> certainty; ///< For RepairRequest; may be empty.
    QImage subjectMask;           ///< As in Subject; null for the plain style.
};

/// In the plain style. Pixel art comes in cell for cell with its own colours; a photo in one ink, at a size
/// that is fun to solve.
ImportSettings defaultImportSettings(const SourceImage &source);

/// The size with `shape`'s proportions whose longer side is `side`.
QSize scaledToLongerSide(QSize shape, int side);

/// In the plain style, transparency is background; without any, the lightest colour is.
ImportedPicture importPicture(const SourceImage &source, const ImportSettings &settings);

} // namespace gridwright
