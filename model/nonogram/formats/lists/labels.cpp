#include "model/nonogram/formats/lists/labels.h"

#include <QRegularExpression>

namespace gridwright::formats::lists {

namespace {

/// Words that go with those of a heading, and may be joined to them.
constexpr auto companions =
    "(?:clue|hint|tip|num|number|nb|len|length|constraint|rule|block|group|run|seq|sequence|def|spec|"
    "desc|description|descriptor|header|label|list|data|info|val|value|count|sum|size|key|grid|board|puzzle)"
    "s?";

/// `words` are alternatives in a regular expression.
QRegularExpression wholeWords(const QString &words)
{
    return QRegularExpression(QString(R"(\b(?:n|%1)*(?:%2)s?(?:%1)*\b)").arg(companions, words),
                              QRegularExpression::UseUnicodePropertiesOption);
}

/// In lower case and separated by single spaces.
QString wordsOf(QString name)
{
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}))");
    static const QRegularExpression gaps(R"(\P{L}+)");
    return name.replace(hump, " ").replace(gaps, " ").trimmed().toLower();
}

/// Two opposites. A name that has both, such as “rows and columns”, means neither.
struct Meaning
{
    QRegularExpression first;
    Label firstLabel;
    QRegularExpression second;
    Label secondLabel;
};

/// The surest first.
auto makeMeanings()
{
    using Kind = Label::Kind;
    const QRegularExpression givens = wholeWords(
        "init|initial|start|starting|given|known|preset|prefilled|filled|shaded|fixed|state|saved|progress");
    return std::array{
        Meaning{QRegularExpression("^(?:title|name)$"),
                {Kind::Title},
                QRegularExpression("^(?:author|by)$"),
                {Kind::Author}},
        Meaning{wholeWords("width|^w$"), {Kind::Width}, wholeWords("height|^h$"), {Kind::Height}},
        Meaning{
            wholeWords(
                R"(row|left|side|^r$|ligne|zeilen|fila|linha|wiersze|righe|строк\w*|ряд(?:ы|ов)?|слева|행|行\w*)"),
            {Kind::Lines, Axis::Row},
            wholeWords(
                R"(col|col[ou]m+n|collumn|colonne|columna|coluna|top|up|upper|^c$|spalten|kolumny?|столб\w*|сверху|열|列\w*)"),
            {Kind::Lines, Axis::Column}},
        Meaning{wholeWords(R"(lines|horiz|hori[sz]ontale?|across|горизонт\w*|가로\w*|x|ver|^h(?!$))"),
                {Kind::Lines, Axis::Row, false},
                wholeWords(R"(vert|verti[ck]ale?|down|вертикал\w*|세로\w*|y|hor|^v)"),
                {Kind::Lines, Axis::Column, false}},
        Meaning{wholeWords("solution|solved|answer|goal"), {Kind::Picture}, givens, {Kind::Givens}},
        Meaning{wholeWords("picture|image|grid|matrix|board|cells|pixels|pattern"),
                {.kind = Kind::Picture, .isSure = false},
                givens,
                {Kind::Givens}}};
}

} // namespace

std::optional<Axis> Label::countedAxis() const
{
    if (kind == Kind::Width || kind == Kind::Height)
        return kind == Kind::Width ? Axis::Column : Axis::Row;
    return namesLines() ? std::optional(axis) : std::nullopt;
}

Label labelOf(QStringView name)
{
    constexpr qsizetype longestLabel = 48;
    if (name.size() > longestLabel || std::ranges::none_of(name, [](QChar each) { return each.isLetter(); }))
        return {};
    static const auto meanings = makeMeanings();
    static const QRegularExpression filler = wholeWords(QString("the|of|for|each|") + companions);
    QString words = wordsOf(name.toString());
    for (const Meaning &meaning : meanings) {
        const bool isFirst = words.contains(meaning.first);
        const bool isSecond = words.contains(meaning.second);
        if (isFirst && isSecond)
            break;
        if (isFirst || isSecond) {
            Label label = isFirst ? meaning.firstLabel : meaning.secondLabel;
            label.isBare =
                words.remove(isFirst ? meaning.first : meaning.second).remove(filler).trimmed().isEmpty();
            return label;
        }
    }
    return {};
}

bool isClueLabel(const QString &name)
{
    static const QRegularExpression words = wholeWords("clue|hint|number|length|constraint");
    return wordsOf(name).contains(words);
}

} // namespace gridwright::formats::lists
