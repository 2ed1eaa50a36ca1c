#include "model/nonogram/formats/entities.h"

#include <QHash>
#include <QTextDocumentFragment>

namespace gridwright::formats {

std::optional<char32_t> entityCharacter(QStringView name)
{
    // Qt's HTML parser would change control characters, which a `.non` file has to keep.
    if (name.startsWith(u'#')) {
        const bool hexadecimal = name.startsWith(u"#x", Qt::CaseInsensitive);
        bool ok = false;
        const char32_t code = name.sliced(hexadecimal ? 2 : 1).toUInt(&ok, hexadecimal ? 16 : 10);
        if (ok && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code))
            return code;
        return std::nullopt;
    }
    thread_local QHash<QString, char32_t> known;
    const QString key = name.toString();
    if (!known.contains(key)
        && std::ranges::all_of(key, [](QChar each) { return each.isLetterOrNumber(); })) {
        // A <pre> element would need fonts, which commands do not load.
        const QString decoded =
            QTextDocumentFragment::fromHtml("<span style='white-space:pre'>&" + key + ";").toRawText();
        if (decoded.size() == 1)
            known.insert(key, decoded.front().unicode());
    }
    return known.contains(key) ? std::optional(known[key]) : std::nullopt;
}

QString withEntitiesDecoded(QStringView text)
{
    constexpr qsizetype longestReference = 10;
    constexpr std::u32string_view punctuation = U"\"&'<>–—‘’“”•€…™ŒœŠš♥";
    QString decoded;
    for (qsizetype start; (start = text.indexOf(u'&')) >= 0;) {
        decoded += text.first(start);
        text = text.sliced(start + 1);
        const qsizetype end = text.left(longestReference).indexOf(u';');
        const auto character = end > 0 ? entityCharacter(text.first(end)) : std::nullopt;
        if (character
            && (text.startsWith(u'#') || (*character >= 0xa0 && *character <= 0xff)
                || punctuation.find(*character) != punctuation.npos)) {
            decoded += QStringView(QChar::fromUcs4(*character));
            text = text.sliced(end + 1);
        } else {
            decoded += u'&';
        }
    }
    return decoded += text;
}

} // namespace gridwright::formats
