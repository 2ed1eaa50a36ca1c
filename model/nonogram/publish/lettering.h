#pragma once

#include <QColor>
#include <QFont>

class QPainter;

namespace gridwright::print {

/// Pages are measured in twentieths of a millimetre, because font sizes are whole numbers.
constexpr double mm = 20;

constexpr QColor mutedText(85, 85, 85);

struct TextStyle
{
    double size = 3 * mm;
    QFont::Weight weight = QFont::Normal;
    QColor color = Qt::black;
};

/// The text as one line, without the control characters that SVG cannot hold.
QString singleLine(const QString &text);

double textWidth(const QString &text, const TextStyle &style);

/// One line of real text, with its capitals centred on the box's height. Shortened to fit the box's width.
void drawLabel(QPainter &painter, const QRectF &box, const QString &text, const TextStyle &style,
               Qt::AlignmentFlag alignment = Qt::AlignLeft);

/// The same, but centred and made smaller to fit: a number must never lose a digit.
void drawFigure(QPainter &painter, const QRectF &box, const QString &text, TextStyle style);

} // namespace gridwright::print
