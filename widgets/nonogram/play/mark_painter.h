#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace gridwright {

// These lie on the puzzle's own paper and inks, so they do not follow the window's palette.
inline constexpr QColor hintColor(0xe0, 0x8a, 0x00);
inline constexpr QColor placeColor(0x1f, 0x62, 0xd8);
inline constexpr QColor wrongColor(0xd3, 0x24, 0x24);

/// Smaller cells have no room for a readable digit.
constexpr double minLabelledCell = 12;

QRectF shrunk(const QRectF &rect, double margin);

void paintCross(QPainter &painter, const QRectF &cell, const QColor &color);
/// Flags a wrong mark, and leaves it in sight.
void paintWrongFlag(QPainter &painter, const QRectF &cell);
/// Bold text in the middle of `rect`.
void paintLabel(QPainter &painter, const QRectF &rect, const QString &text, const QColor &color,
                double pixels);
/// Text on a rounded tag, readable on anything.
void paintTag(QPainter &painter, const QRectF &rect, const QString &text, const QColor &fill);

} // namespace gridwright
