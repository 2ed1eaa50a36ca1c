#include "model/nonogram/formats/entities.h"

#include <QHash>

namespace gridwright::formats {

namespace {

/// Those of HTML 4. A name has the code before its colon, or else the code after that of the last name.
constexpr const char *entityNames =
    "22:quot 26:amp apos 3c:lt 3e:gt a0:nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo "
    "not shy reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 "
    "frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
    "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml "
    "Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
    "iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml "
    "yacute thorn yuml 152:OElig oelig 160:Scaron scaron 178:Yuml 192:fnof 2c6:circ 2dc:tilde 391:Alpha "
    "Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho 3a3:Sigma Tau "
    "Upsilon Phi Chi Psi Omega 3b1:alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu "
    "xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega 3d1:thetasym upsih 3d6:piv 2002:ensp "
    "emsp 2009:thinsp 200c:zwnj zwj lrm rlm 2013:ndash mdash 2018:lsquo rsquo sbquo 201c:ldquo rdquo bdquo "
    "2020:dagger Dagger bull 2026:hellip 2030:permil 2032:prime Prime 2039:lsaquo rsaquo 203e:oline "
    "2044:frasl 20ac:euro 2111:image 2118:weierp 211c:real 2122:trade 2135:alefsym 2190:larr uarr rarr "
    "darr harr 21b5:crarr 21d0:lArr uArr rArr dArr hArr 2200:forall 2202:part exist 2205:empty 2207:nabla "
    "isin notin 220b:ni 220f:prod 2211:sum minus 2217:lowast 221a:radic 221d:prop infin 2220:ang 2227:and "
    "or cap cup int 2234:there4 223c:sim 2245:cong 2248:asymp 2260:ne equiv 2264:le ge 2282:sub sup nsub "
    "2286:sube supe 2295:oplus 2297:otimes 22a5:perp 22c5:sdot 2308:lceil rceil lfloor rfloor 2329:lang "
    "rang 25ca:loz 2660:spades 2663:clubs 2665:hearts diams";

QHash<QString, char32_t> namedCharacters()
{
    QHash<QString, char32_t> characters;
    char32_t code = 0;
    for (const QString &entry : QString::fromLatin1(entityNames).split(u' ')) {
        const QStringList parts = entry.split(u':');
        code = parts.size() > 1 ? parts.first().toUInt(nullptr, 16) : code + 1;
        characters.insert(parts.last(), code);
    }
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
    constexpr std::u32string_view punctuation = U"–—‘’“”•€…™ŒœŠš♥";
    QString decoded;
    for (qsizetype start; (start = text.indexOf(u'&')) >= 0;) {
        decoded += text.first(start);
        text = text.sliced(start + 1);
        const qsizetype end = text.left(longestReference).indexOf(u';');
        const auto character = end > 0 ? entityCharacter(text.first(end)) : std::nullopt;
        if (character
            && (text.startsWith(u'#') || *character <= 0xff
                || punctuation.find(*character) != punctuation.npos)) {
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
