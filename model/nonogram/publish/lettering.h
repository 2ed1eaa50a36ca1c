#pragma once

#include <QHash>
#include <QPainter>

#include <map>

namespace gridwright::print {

/// Pages are measured in twentieths of a millimetre, because font sizes are whole numbers.
constexpr double mm = 20;
constexpr double inch = 25.4 * mm;
/// Seven points, below which printers refuse a book.
constexpr double smallestType = 2.5 * mm;
/// Printers ask for 0.75 points, and for greys of 10%.
constexpr double thinnestLine = 0.27 * mm;
constexpr QColor lightestGrey(228, 228, 228);
constexpr QColor mutedText(70, 70, 70);

constexpr double lineSpacing = 1.4;

/// How many things of the size `each` go into `room`. One always has to.
constexpr int timesWithin(double room, double each)
{
    return std::max(1, static_cast<int>(room / each));
}

constexpr int dividedUp(qsizetype total, int parts)
{
    return static_cast<int>((total + parts - 1) / parts);
}

struct TextStyle
{
    double size = 3 * mm;
    QFont::Weight weight = QFont::Normal;
    QColor color{0, 0, 0};
};

/// The text as one line, without the control characters that SVG cannot hold.
QString singleLine(const QString &text);

/// Measures text in one typeface, on one thread.
class Lettering
{
public:
    /// Empty for the usual one.
    explicit Lettering(QString typeface) : m_typeface(std::move(typeface)) {}

    const QFont &fontOf(const TextStyle &style) const { return faceOf(style).font; }
    double widthOf(const QString &text, const TextStyle &style) const;
    /// The whole text, in lines that fit `width`. Its own line breaks are kept.
    QStringList linesOf(const QString &text, const TextStyle &style, double width) const;
    /// Likewise, with all that is past `mostLines` in the last one, where drawLabel() shortens it.
    QStringList linesOf(const QString &text, const TextStyle &style, double width, qsizetype mostLines) const;
    /// The size that drawFigure() takes in a box of this width.
    double fittingSize(const QString &text, const TextStyle &style, double width) const;

private:
    struct Face
    {
        QFont font;
        QHash<QString, double> widths;
    };

    /// A book has the same few numbers a hundred thousand times.
    Face &faceOf(const TextStyle &style) const;

    QString m_typeface;
    mutable std::map<std::pair<int, QFont::Weight>, Face> m_faces;
};

/// A painter that sets text as its Lettering measures it.
class PagePainter : public QPainter
{
public:
    PagePainter(QPaintDevice *device, const QString &typeface) : QPainter(device), m_lettering(typeface) {}

    const Lettering &lettering() const { return m_lettering; }

    /// One line of real text, with its capitals centred on the box's height. Shortened to fit the box's
    /// width.
    void drawLabel(const QRectF &box, const QString &text, const TextStyle &style,
                   Qt::AlignmentFlag alignment = Qt::AlignLeft);
    /// The first in `box`, and each of the others one such box further down.
    void drawLabels(QRectF box, const QStringList &lines, const TextStyle &style,
                    Qt::AlignmentFlag alignment = Qt::AlignLeft);
    /// As drawLabel(), but centred and made smaller to fit: a number must never lose a digit.
    void drawFigure(const QRectF &box, const QString &text, TextStyle style);
    /// Wraps from the top of `box` on, and moves that top below the text.
    void drawParagraph(QRectF &box, const QString &text, const TextStyle &style,
                       Qt::AlignmentFlag alignment = Qt::AlignLeft);
    /// Centred in the box, and smaller until it fits there. What does not fit at 7 points is shortened.
    void drawFitted(const QRectF &box, const QString &text, TextStyle style);

private:
    void drawFrom(double left, const QRectF &box, const QString &text, const TextStyle &style);

    Lettering m_lettering;
};

} // namespace gridwright::print
