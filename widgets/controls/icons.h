#pragma once

#include <QIcon>

namespace gridwright {

/// The colour of a message. Its icon and words always say the same.
enum class Tone { Neutral, Info, Success, Warning, Error };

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
