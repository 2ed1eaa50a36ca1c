#pragma once

#include "model/nonogram/puzzle/palette.h"

#include <QVector3D>

#include <optional>

namespace gridwright {

enum class Sight { Full, RedGreenBlind, Greyscale };

/// In CIELAB, with the lightness as x.
QVector3D labOf(QRgb color);

/// The CIELAB distance as `sight` sees it: about 2 is just noticeable, and 100 is black to white.
double perceivedDistance(const QColor &first, const QColor &second, Sight sight);

/// The first in the order of Sight that can hardly tell the two apart, if any.
std::optional<Sight> confusingSight(const QColor &first, const QColor &second);

/// Two colours of a palette that are hard to tell apart. `first` may be the background.
struct LookAlike
{
    Ink first = backgroundInk;
    Ink second = backgroundInk;
    Sight sight = Sight::Full; ///< The first in the order of Sight that confuses them.

    bool operator==(const LookAlike &) const = default;
};

/// In the order of Sight, so the gravest first.
QList<LookAlike> lookAlikes(const Palette &palette);

} // namespace gridwright
