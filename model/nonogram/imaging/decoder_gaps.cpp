#include "model/nonogram/imaging/decoder_gaps.h"

#include <QRegularExpression>
#include <QtEndian>

namespace gridwright {

namespace {

/// Where the pixels start. A thumbnail, with an end mark of its own, may lie in a segment before them.
qsizetype jpegScanStart(const QByteArray &bytes)
{
    constexpr char markerStart = '\xff';
    constexpr char startOfScan = '\xda';
    qsizetype position = 2;
    while (position + 4 <= bytes.size() && bytes[position] == markerStart
           && bytes[position + 1] != startOfScan) {
        const bool isPadding = bytes[position + 1] == markerStart;
        position += isPadding ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + position + 2);
    }
    return position;
}

/// The header, its text, and the pixels as they are when not compressed, which is all that Qt reads.
qsizetype tgaSize(const QByteArray &bytes)
{
    constexpr qsizetype headerSize = 18;
    if (bytes.size() < headerSize)
        return headerSize;
    const qsizetype width = qFromLittleEndian<quint16>(bytes.constData() + 12);
    const qsizetype height = qFromLittleEndian<quint16>(bytes.constData() + 14);
    return headerSize + static_cast<uchar>(bytes[0]) + width * height * (static_cast<uchar>(bytes[16]) / 8);
}

QByteArray withTgaFooter(const QByteArray &bytes)
{
    const QByteArray signature("TRUEVISION-XFILE.\0", 18);
    return bytes.endsWith(signature) ? bytes : bytes + QByteArray(8, '\0') + signature;
}

QByteArray withSpacedDigits(const QByteArray &bytes)
{
    static const QRegularExpression plainBitmap(R"(\AP1(?:(?:\s|#[^\r\n]*+)++\d++){2})");
    constexpr qsizetype longestHeader = 1 << 16;
    const qsizetype headerEnd =
        plainBitmap.match(QString::fromLatin1(bytes.left(longestHeader))).capturedEnd();
    if (headerEnd < 0)
        return bytes;
    QByteArray spaced = bytes.first(headerEnd);
    for (const char byte : QByteArrayView(bytes).sliced(headerEnd)) {
        spaced += byte;
        if (byte == '0' || byte == '1')
            spaced += ' ';
    }
    return spaced;
}

} // namespace

bool isCutShort(const QByteArray &bytes, const QByteArray &format)
{
    constexpr qsizetype mostPadding = 128;
    if (format == "jpeg")
        return bytes.indexOf("\xff\xd9", jpegScanStart(bytes)) < 0;
    if (format == "gif")
        return !bytes.right(mostPadding).contains(QByteArrayView("\0;", 2));
    if (format == "bmp") // The header starts with the size of the file.
        return bytes.size() < 6 || bytes.size() < qFromLittleEndian<quint32>(bytes.constData() + 2);
    if (format == "tga")
        return bytes.size() < tgaSize(bytes);
    return format == "xbm" && !bytes.contains('}');
}

QByteArray spelledForQt(const QByteArray &bytes, const QByteArray &format)
{
    if (format == "tga")
        return withTgaFooter(bytes);
    return format == "pbm" ? withSpacedDigits(bytes) : bytes;
}

} // namespace gridwright
