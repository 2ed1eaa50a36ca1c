#pragma once

#include "model/base/tone.h"

#include <QIcon>

namespace gridwright {

/// Readable on the window, in light and in dark.
QColor toneColor(Tone tone, const QPalette &palette);

/// resources/icons/NAME.svg, tinted to suit the palette of the moment.
QIcon icon(const QString &name, Tone tone = Tone::Neutral);
QIcon toneIcon(Tone tone);
/// A framed square of `color`.
QIcon colorIcon(const QColor &color);

bool isDark(const QPalette &palette);
/// `share` of `top` over `base`.
QColor blended(const QColor &base, const QColor &top, double share);
QColor withAlpha(QColor color, int alpha);

} // namespace gridwright
