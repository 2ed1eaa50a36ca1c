#include "model/formats/entities.h"

#include <QHash>

namespace gridwright::formats {

namespace {

QHash<QString, char32_t> namedCharacters()
{
    QHash<QString, char32_t> characters{
        {"amp", U'&'},   {"lt", U'<'},    {"gt", U'>'},     {"quot", U'"'},   {"apos", U'\''},
        {"ndash", U'–'}, {"mdash", U'—'}, {"lsquo", U'‘'},  {"rsquo", U'’'},  {"ldquo", U'“'},
        {"rdquo", U'”'}, {"bull", U'•'},  {"euro", U'€'},   {"hellip", U'…'}, {"trade", U'™'},
        {"OElig", U'Œ'}, {"oelig", U'œ'}, {"Scaron", U'Š'}, {"scaron", U'š'}, {"hearts", U'♥'}};
    const QString latin1 =
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 "
        "sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc "
        "Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve "
        "Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute "
        "acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde "
        "ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
    char32_t code = 0xa0;
    for (const QString &name : latin1.split(u' '))
        characters.insert(name, code++);
    return characters;
}

} // namespace

std::optional<char32_t> entityCharacter(QStringView name)
{
    if (name.startsWith(u'#')) {
        const bool hexadecimal = name.startsWith(u"#x", Qt::CaseInsensitive);
        bool ok = false;
        const char32_t code = name.sliced(hexadecimal ? 2 : 1).toUInt(&ok, hexadecimal ? 16 : 10);
        if (ok && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code))
            return code;
        return std::nullopt;
    }
    static const QHash<QString, char32_t> characters = namedCharacters();
    const auto found = characters.constFind(name.toString());
    return found == characters.cend() ? std::nullopt : std::optional(*found);
}

QString withEntitiesDecoded(QStringView text)
{
    constexpr qsizetype longestReference = 10;
    QString decoded;
    for (qsizetype start; (start = text.indexOf(u'&')) >= 0;) {
        decoded += text.first(start);
        text = text.sliced(start + 1);
        const qsizetype end = text.left(longestReference).indexOf(u';');
        if (const auto character = end > 0 ? entityCharacter(text.first(end)) : std::nullopt) {
            decoded += QStringView(QChar::fromUcs4(*character));
            text = text.sliced(end + 1);
        } else {
            decoded += u'&';
        }
    }
    return decoded += text;
}

QString numericEntity(QChar character)
{
    return QStringLiteral("&#%1;").arg(int{character.unicode()});
}

} // namespace gridwright::formats
