#pragma once

#include "model/nonogram/puzzle/puzzle.h"

class QPainter;

/// The key under a colour puzzle, which tells the solver what pencils to fetch.
namespace gridwright::print {

/// The nearest everyday name, such as "dark green".
QString colorName(const QColor &color);

/// Zero for a puzzle with one ink, which needs no key.
double inkKeyHeight(const Puzzle &puzzle, double width);

void drawInkKey(QPainter &painter, const QRectF &box, const Puzzle &puzzle, bool blackAndWhite);

} // namespace gridwright::print
