#include "model/nonogram/formats/non/non_inks.h"

#include "model/base/limits.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/colors.h"

namespace gridwright::formats::non {

Result<> Inks::readColor(TextLine value)
{
    const QStringView name = takeWord(value.text);
    const QStringView digits = takeWord(value.text, u"\"");
    const bool isLetter = name.size() == 1 && digits.startsWith(u'#');
    if (!digits.startsWith(u'#') && !isKeyword(name, paper))
        m_nonnysNames << name.toString().toLower();
    // Nonny saves its whole palette with every puzzle.
    return define(name, {digits, value.number}, isLetter ? InkTable::Unused::Keep : InkTable::Unused::Drop);
}

Result<> Inks::suggestColor(QChar letter, const QColor &color)
{
    const QString name(letter);
    return m_table.isDefined(name) ? Result<>() : m_table.define(name, color, 0, InkTable::Unused::Drop);
}

Result<> Inks::define(QStringView name, const TextLine &digits, InkTable::Unused unused)
{
    const auto color = parseHexColor(digits.text);
    if (!color)
        return badColorValue(digits.text, digits.number);
    if (!isKeyword(name, paper))
        return m_table.define(name.toString().toLower(), *color, digits.number, unused);
    m_background = *color;
    return {};
}

bool Inks::isName(QStringView word) const
{
    return isKeyword(word, plainInk) || m_table.isDefined(word.toString().toLower());
}

Result<Ink> Inks::inkOfLetter(QStringView letter, int line)
{
    auto position = parseInkLetter(letter, line);
    if (!position)
        return position;
    const QChar name = inkLetter(*position);
    return m_table.use({&name, 1}, line);
}

// A letter after a length is for that run; a name before lengths lasts until the next name.
Result<Clue> Inks::parseClue(const TextLine &line)
{
    QString current = plainInk.toString();
    const InkOfSuffix inkOf = [&](QStringView suffix, int number) {
        // The format lets any characters follow a length, but another number would be lost.
        if (std::ranges::any_of(suffix, [](QChar each) { return each.isDigit(); }))
            return Result<Ink>(notALength(withoutOuterBlanks(line.text), number));
        const bool isLetter = suffix.size() == 1 && suffix.front().isLetter();
        return isLetter ? inkOfLetter(suffix, number) : m_table.use(current, number);
    };
    Clue clue;
    QStringView rest = withoutOuterBlanks(line.text);
    for (QStringView word; !(word = takeWord(rest, u",:")).isEmpty();) {
        if (!startsWithDigit(word) && isName(word)) {
            current = word.toString().toLower();
        } else if (word != u"0" || !clue.empty() || !rest.isEmpty()) {
            const auto run = parseRun(word, line.number, inkOf);
            if (const auto added = run ? appendRun(clue, *run, line.number) : run.error(); !added)
                return added.error();
        }
    }
    return clue;
}

Result<Ink> Inks::inkOfCell(QChar symbol, bool hasClues, int line)
{
    if (symbol == u'0')
        return backgroundInk;
    const QChar letter = symbol.toLower();
    const bool isLetter = letter >= inkLetter(1) && letter <= inkLetter(limits::inks);
    if (const QString name = m_nonnysNames.value(letter.unicode() - u'a'); isLetter && !name.isEmpty())
        return m_table.use(name, line);
    const bool namesInk = isLetter && (m_table.isKnown({&letter, 1}) || (!hasClues && symbol == letter));
    return m_table.use(namesInk ? QStringView(&letter, 1) : plainInk, line);
}

Result<> Inks::apply(RawPuzzle &draft)
{
    // A letter that is not defined must not come out black if the plain ink is.
    const int firstStandIn = m_table.isKnown(plainInk) ? 1 : 0;
    m_table.defineRest([&](QStringView name) {
        return name == plainInk ? Qt::black : defaultInkColor(firstStandIn + name.front().unicode() - u'a');
    });
    draft.palette.background = m_background;
    draft.inNonnysDialect = !m_nonnysNames.isEmpty();
    return m_table.apply(draft, draft.inNonnysDialect);
}

} // namespace gridwright::formats::non
