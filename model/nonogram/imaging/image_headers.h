#pragma once

#include <QString>

/// What Qt does not tell of an image that it cannot read right.
namespace gridwright {

/// “HEIC” or “AVIF”; empty for anything else.
QString phoneFormatOf(QByteArrayView bytes);

enum class Cmyk {
    None,
    Adobe, ///< With the inks stored inverted, as Qt expects them.
    Unmarked,
};

Cmyk cmykOf(QByteArrayView jpeg);

} // namespace gridwright
