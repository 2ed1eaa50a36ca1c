#pragma once

#include <QImage>
#include <QRegularExpression>

class QFont;

/// Qt leaves the glyphs of colour fonts out of a PDF, so emoji go in as images.
namespace gridwright::print {

/// Matches one emoji, with its modifiers.
const QRegularExpression &emojiPattern();

/// As wide as its advance, and from the font's ascent to its descent, at a resolution fit for print.
QImage emojiImage(const QString &emoji, QFont font, const QColor &color);

/// Those of the text that no installed typeface has.
QString missingEmoji(const QString &text);

} // namespace gridwright::print
