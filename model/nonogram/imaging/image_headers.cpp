#include "model/nonogram/imaging/image_headers.h"

#include <QtEndian>

namespace gridwright {

QString phoneFormatOf(QByteArrayView bytes)
{
    constexpr qsizetype brandsEnd = 32;
    if (bytes.size() < brandsEnd || bytes.sliced(4, 4) != "ftyp")
        return {};
    const QByteArrayView brands = bytes.first(brandsEnd);
    return brands.contains("avi") ? "AVIF" : brands.contains("hei") || brands.contains("mif1") ? "HEIC" : "";
}

Cmyk cmykOf(QByteArrayView jpeg)
{
    constexpr uchar adobeMarker = 0xee;
    constexpr qsizetype componentsOffset = 9;
    bool isAdobes = false;
    for (qsizetype at = 2; at + componentsOffset < jpeg.size() && jpeg[at] == '\xff';
         at += 2 + qFromBigEndian<quint16>(jpeg.data() + at + 2)) {
        const auto marker = static_cast<uchar>(jpeg[at + 1]);
        isAdobes = isAdobes || marker == adobeMarker;
        if (const bool startsFrame = marker >= 0xc0 && marker <= 0xc2; startsFrame)
            return jpeg[at + componentsOffset] != 4 ? Cmyk::None : isAdobes ? Cmyk::Adobe : Cmyk::Unmarked;
    }
    return Cmyk::None;
}

} // namespace gridwright
