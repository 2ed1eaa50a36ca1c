#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/entities.h"
#include "model/nonogram/formats/non/non.h"

#include <QHash>

namespace gridwright::formats::non {

namespace {

QStringView withoutColon(QStringView word)
{
    return word.endsWith(u':') ? word.chopped(1) : word;
}

} // namespace

std::optional<Keyword> keywordOf(QStringView word)
{
    static const QHash<QString, Keyword> keywords{{"width", Keyword::Width},
                                                  {"height", Keyword::Height},
                                                  {"rows", Keyword::Rows},
                                                  {"columns", Keyword::Columns},
                                                  {"color", Keyword::Color},
                                                  {"foreground", Keyword::Foreground},
                                                  {"background", Keyword::Background},
                                                  {"goal", Keyword::Goal},
                                                  {"saved", Keyword::Saved},
                                                  {"inkname", Keyword::InkName},
                                                  {"maxrule", Keyword::Obsolete}};
    const auto found = keywords.constFind(withoutColon(word).left(20).toString().toLower());
    return found == keywords.cend() ? std::nullopt : std::optional(*found);
}

const TextField *textFieldOf(QStringView word)
{
    const auto found = std::ranges::find_if(
        textFields, [&](const TextField &field) { return isKeyword(withoutColon(word), field.keyword); });
    return found == textFields.end() ? nullptr : &*found;
}

bool isPackDivider(QStringView line)
{
    return line.startsWith(u"====");
}

bool startsLikeNumber(QStringView line)
{
    return startsWithDigit(line) || parseInteger(line.left(2)).has_value();
}

QStringView takeName(QStringView &line)
{
    const QStringView whole = withoutOuterBlanks(line);
    const QStringView word = takeWord(line);
    const QStringView stem = word.first(word.indexOf(u':') + 1);
    if (!keywordOf(stem) && !textFieldOf(stem))
        return word;
    line = whole.sliced(stem.size());
    return stem;
}

bool isProperty(QStringView name, const QString &value)
{
    const auto breaksWord = [](QChar character) { return isBlank(character) || character < u' '; };
    QStringView rest = name;
    if (name.isEmpty() || std::ranges::any_of(name, breaksWord) || startsLikeNumber(name)
        || isPackDivider(name) || takeName(rest) != name)
        return false;
    // To some programs these two are colours, and to others prose.
    const std::optional<Keyword> keyword = keywordOf(name);
    if (keyword == Keyword::Background || keyword == Keyword::Foreground)
        return !parseHexColor(value);
    return !keyword && (name.endsWith(u':') || !textFieldOf(name));
}

// Not all readers know backslashes, so what could end the string or the line becomes an entity.
QString quoted(const QString &value)
{
    const bool ampersandsMislead = withEntitiesDecoded(value) != value;
    QString text(u'"');
    for (const QChar character : value) {
        if (character == u'"')
            text += "&quot;";
        else if (character == u'\\')
            text += "\\\\";
        else if (character == u'&' && ampersandsMislead)
            text += "&amp;";
        else if (character < u' ' || character == QChar::LineSeparator
                 || character == QChar::ParagraphSeparator)
            text += QStringLiteral("&#%1;").arg(int{character.unicode()});
        else
            text += character;
    }
    return text + u'"';
}

QString unquoted(QStringView value)
{
    const bool isQuoted = value.size() >= 2 && value.front() == value.back()
                          && (value.front() == u'"' || value.front() == u'\'');
    if (!isQuoted)
        return withEntitiesDecoded(value);
    QString text;
    for (qsizetype index = 1; index < value.size() - 1; ++index) {
        const bool escapes = value[index] == u'\\' && index + 2 < value.size()
                             && (value[index + 1] == u'\\' || value[index + 1] == u'"');
        text += value[escapes ? ++index : index];
    }
    return withEntitiesDecoded(text);
}

} // namespace gridwright::formats::non
