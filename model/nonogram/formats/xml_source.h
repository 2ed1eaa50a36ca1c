#pragma once

#include <QString>

namespace gridwright::formats {

/// The bytes of an XML file as QXmlStreamReader gets them.
///
/// They are the file's own, but for two cases in which the parser would give up on a sound puzzle: bytes
/// that its encoding cannot decode, and a byte-order mark from an editor that left the declaration as it was.
/// Such a file is converted to UTF-8. Blank lines before the declaration are dropped, as in pasted text.
struct XmlSource
{
    explicit XmlSource(const QByteArray &file);

    /// What the parser's character offsets refer to.
    QString text() const;

    QByteArray bytes;
    int droppedLines = 0;
    bool undecodable = false; ///< Whether some bytes have become U+FFFD.
};

/// The same text with a declaration that names UTF-8, if it names any encoding.
QString declaredAsUtf8(QString text);

} // namespace gridwright::formats
