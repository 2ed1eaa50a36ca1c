#pragma once

#include "model/nonogram/puzzle/palette.h"

#include <QVector3D>

#include <optional>

namespace gridwright {

enum class Vision { Full, RedGreenBlind, Greyscale };

/// In CIELAB, with the lightness as x.
QVector3D labOf(QRgb color);

/// The CIELAB distance as `vision` sees it: about 2 is just noticeable, and 100 is black to white.
double perceivedDistance(const QColor &first, const QColor &second, Vision vision);

/// The first in the order of Vision that can hardly tell the two apart, if any.
std::optional<Vision> findConfusingVision(const QColor &first, const QColor &second);

/// Two colours of a palette that are hard to tell apart. `first` may be the background.
struct LookAlike
{
    Ink first = backgroundInk;
    Ink second = backgroundInk;
    Vision vision = Vision::Full; ///< The first in the order of Vision that confuses them.

    bool operator==(const LookAlike &) const = default;
};

/// In the order of Vision, so the gravest first.
QList<LookAlike> lookAlikes(const Palette &palette);

} // namespace gridwright
