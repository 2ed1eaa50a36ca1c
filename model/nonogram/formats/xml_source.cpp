#include "model/nonogram/formats/xml_source.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QXmlStreamReader>

namespace gridwright::formats {

namespace {

constexpr qsizetype longestDeclaration = 200;

/// By the rule of XML: the byte-order mark, the declaration, or UTF-8. Invalid for an unknown encoding.
QStringDecoder xmlDecoderFor(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes, u'<'))
        return QStringDecoder(*marked);
    QXmlStreamReader reader(bytes.left(longestDeclaration));
    reader.readNext();
    const QByteArray declared = reader.documentEncoding().toLatin1();
    return QStringDecoder(declared.isEmpty() ? "UTF-8" : declared.constData());
}

/// In slices, so that a large set is not held a second time.
bool hasUndecodableBytes(QByteArrayView bytes, QStringDecoder decoder)
{
    constexpr qsizetype slice = 1 << 16;
    QString text;
    for (qsizetype start = 0; decoder.isValid() && !decoder.hasError() && start < bytes.size();
         start += slice)
        text = decoder.decode(bytes.sliced(start, std::min(slice, bytes.size() - start)));
    return decoder.hasError();
}

} // namespace

XmlSource::XmlSource(const QByteArray &file)
{
    const qsizetype blanks =
        std::ranges::find_if_not(file, [](char byte) { return QByteArrayView(" \t\r\n").contains(byte); })
        - file.begin();
    droppedLines = static_cast<int>(QByteArrayView(file).first(blanks).count('\n'));
    bytes = file.mid(blanks);
    undecodable = hasUndecodableBytes(bytes, xmlDecoderFor(bytes));
    if (undecodable || QStringConverter::encodingForData(bytes, u'<'))
        bytes = declaredAsUtf8(text()).toUtf8();
}

QString XmlSource::text() const
{
    QStringDecoder decoder = xmlDecoderFor(bytes);
    return decoder.isValid() ? decoder.decode(bytes) : QString();
}

QString declaredAsUtf8(QString text)
{
    static const QRegularExpression declaration(R"(\A<\?xml\s[^>]*?encoding\s*=\s*["']([\w.-]+))");
    if (const auto match = declaration.match(text.left(longestDeclaration)); match.hasMatch())
        text.replace(match.capturedStart(1), match.capturedLength(1), "UTF-8");
    return text;
}

} // namespace gridwright::formats
