#pragma once

#include <QByteArray>

/// What Qt's image decoders leave undone. Formats go by Qt's names.
namespace gridwright {

/// Whether the file ends too soon, for the formats whose decoders make up the rest without a word.
bool isCutShort(const QByteArray &bytes, const QByteArray &format);

/// The same image in a spelling that Qt reads. It needs a space after every digit of a P1 bitmap, and
/// the footer of a TGA file, which many programs leave out.
QByteArray spelledForQt(const QByteArray &bytes, const QByteArray &format);

} // namespace gridwright
