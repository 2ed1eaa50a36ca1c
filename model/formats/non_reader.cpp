#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/formats/clue_text.h"
#include "model/formats/colors.h"
#include "model/formats/entities.h"
#include "model/formats/ink_table.h"
#include "model/formats/non.h"

#include <QHash>

namespace gridwright::formats {

namespace {

enum class Keyword { Width, Height, Rows, Columns, Color, Foreground, Background, Goal, Saved, Obsolete };

std::optional<Keyword> keywordOf(QStringView word)
{
    static const QHash<QString, Keyword> keywords{
        {"width", Keyword::Width},           {"height", Keyword::Height}, {"rows", Keyword::Rows},
        {"columns", Keyword::Columns},       {"color", Keyword::Color},   {"foreground", Keyword::Foreground},
        {"background", Keyword::Background}, {"goal", Keyword::Goal},     {"saved", Keyword::Saved},
        {"maxrule", Keyword::Obsolete}};
    const auto found = keywords.constFind(word.left(20).toString().toLower());
    return found == keywords.cend() ? std::nullopt : std::optional(*found);
}

const non::TextField *textFieldOf(QStringView word)
{
    const auto found = std::ranges::find_if(
        non::textFields, [&](const non::TextField &field) { return isKeyword(word, field.keyword); });
    return found == non::textFields.end() ? nullptr : &*found;
}

/// The ink of a length that names none. Nonny calls it by this name.
constexpr QStringView plainInk = u"black";

bool isPackDivider(QStringView line)
{
    return line.startsWith(u"====");
}

bool startsLikeNumber(QStringView line)
{
    return startsWithDigit(line) || parseInteger(line.left(2)).has_value();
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

/// Keywords come in any order, so clues and goal are only marked at first, and parsed at the end.
class Reader
{
public:
    explicit Reader(TextLines lines) : m_lines(lines) { m_draft.line = lines.number() + 1; }

    Result<Draft> read() &&
    {
        while (const auto line = m_lines.nextFilled()) {
            if (const auto item = readItem(*line); !item)
                return item.error();
        }
        for (const auto step : {&Reader::parseClues, &Reader::parseGoal, &Reader::makePalette}) {
            if (const auto done = (this->*step)(); !done)
                return done.error();
        }
        return std::move(m_draft);
    }

private:
    /// The rows, or the columns.
    struct Side
    {
        std::optional<int> count;
        std::optional<TextLines> lines;
    };

    Result<> readItem(const TextLine &line)
    {
        QStringView rest = line.text;
        QStringView name = takeWord(rest);
        const TextLine value{withoutOuterBlanks(rest), line.number};
        if (const auto keyword = keywordOf(name.endsWith(u':') ? name.chopped(1) : name))
            return readKeyword(*keyword, value);
        if (const non::TextField *field = textFieldOf(name)) {
            m_draft.metadata.*field->member = unquoted(value.text);
            return {};
        }
        if (!non::isPropertyName(name))
            return Problem{Tr::tr("found “%1”; expected a keyword such as “rows”").arg(excerpt(name)),
                           line.number};
        if (m_draft.metadata.other.size() == limits::properties)
            return tooManyProperties(line.number);
        m_draft.metadata.other << Property{name.toString(), unquoted(value.text)};
        return {};
    }

    Result<> readKeyword(Keyword keyword, const TextLine &value)
    {
        switch (keyword) {
        case Keyword::Width:
            return readCount(m_columns, value);
        case Keyword::Height:
            return readCount(m_rows, value);
        case Keyword::Rows:
            return readSide(m_rows, value);
        case Keyword::Columns:
            return readSide(m_columns, value);
        case Keyword::Color:
            return readColor(value);
        case Keyword::Foreground:
            return defineColor(plainInk, {unquoted(value.text), value.number}, InkTable::Unused::Keep);
        case Keyword::Background:
            return defineColor(u"background", {unquoted(value.text), value.number}, InkTable::Unused::Keep);
        case Keyword::Goal:
            m_goal = takeCells(value);
            break;
        case Keyword::Saved:
            takeCells(value);
            m_draft.ignoreProgress(value.number);
            break;
        case Keyword::Obsolete:
            break;
        }
        return {};
    }

    static Result<> readCount(Side &side, const TextLine &value)
    {
        side.count = parseInteger(unquoted(value.text));
        if (!side.count || *side.count < 1)
            return Problem{Tr::tr("found “%1”; expected a size, from 1").arg(excerpt(value.text)),
                           value.number};
        if (*side.count > limits::pictureSide)
            return tooLarge(value.number);
        return {};
    }

    /// `rows 5` is another spelling of `height 5`, but some files go on with the clues all the same.
    Result<> readSide(Side &side, const TextLine &value)
    {
        if (auto counted = value.text.isEmpty() ? Result<>() : readCount(side, value); !counted)
            return counted;
        int count = 0;
        const TextLines block = takeLinesUntil(m_lines, [&](QStringView line) {
            const bool isClue = startsLikeNumber(line) || isNonnyInk(takeWord(line, u":,"));
            return !isClue || ++count > limits::pictureSide;
        });
        if (count > limits::pictureSide)
            return tooLarge(m_lines.number() + 1);
        if (!value.text.isEmpty() && count == 0)
            return {};
        if (side.lines)
            return repeatedClues(value.number);
        side.lines = block;
        return {};
    }

    /// `a #ff0000` in nonogram-db's dialect, `red FF0000 #` in Nonny's.
    Result<> readColor(TextLine value)
    {
        const QStringView name = takeWord(value.text);
        const QStringView digits = takeWord(value.text, u"\"");
        const bool isLetter = name.size() == 1 && digits.startsWith(u'#');
        // Nonny saves its whole palette with every puzzle.
        return defineColor(name, {digits, value.number},
                           isLetter ? InkTable::Unused::Keep : InkTable::Unused::Drop);
    }

    Result<> defineColor(QStringView name, const TextLine &digits, InkTable::Unused unused)
    {
        const auto color = parseHexColor(digits.text);
        if (!color)
            return badColorValue(digits.text, digits.number);
        if (!isKeyword(name, u"background"))
            return m_inks.define(name.toString().toLower(), *color, digits.number, unused);
        m_draft.palette.background = *color;
        return {};
    }

    /// Cells may be unquoted, and may go on over the following lines.
    TextLine takeCells(const TextLine &value)
    {
        const auto countQuotes = [](QStringView text) { return text.count(u'"') + text.count(u'\''); };
        const QChar *end = value.text.end();
        for (qsizetype quotes = countQuotes(value.text); quotes < 2;) {
            TextLines ahead = m_lines;
            const auto line = ahead.nextFilled();
            if (!line || (quotes == 0 && line->text.front().isLetter()))
                break;
            quotes += countQuotes(line->text);
            end = line->text.end();
            m_lines = ahead;
        }
        return {{value.text.begin(), end}, value.number};
    }

    bool isNonnyInk(QStringView word) const
    {
        return isKeyword(word, plainInk) || m_inks.isDefined(word.toString().toLower());
    }

    Result<Ink> inkOfLetter(QStringView letter, int line)
    {
        auto position = parseInkLetter(letter, line);
        if (!position)
            return position;
        const QChar name = inkLetter(*position);
        return m_inks.use({&name, 1}, line);
    }

    /// A letter after a length is for that run; a name before lengths lasts until the next name.
    Result<Clue> parseLine(const TextLine &line)
    {
        QString current = plainInk.toString();
        const InkOfSuffix inkOf = [&](QStringView suffix, int number) {
            return suffix.isEmpty() ? m_inks.use(current, number) : inkOfLetter(suffix, number);
        };
        Clue clue;
        QStringView rest = withoutOuterBlanks(line.text);
        for (QStringView word; !(word = takeWord(rest, u",:")).isEmpty();) {
            if (!startsWithDigit(word) && isNonnyInk(word)) {
                current = word.toString().toLower();
            } else if (word != u"0" || !clue.empty() || !rest.isEmpty()) {
                const auto run = parseRun(word, line.number, inkOf);
                if (const auto added = run ? appendRun(clue, *run, line.number) : run.error(); !added)
                    return added.error();
            }
        }
        return clue;
    }

    Result<> parseClues()
    {
        if (!m_rows.lines && !m_columns.lines && m_goal)
            return {};
        if (!m_rows.lines || !m_columns.lines) {
            return Problem{
                Tr::tr("expected a line “%1”, followed by clues").arg(m_rows.lines ? "columns" : "rows"),
                m_lines.number()};
        }
        for (Side *side : {&m_rows, &m_columns}) {
            if (!side->count)
                side->count = countFilled(*side->lines, limits::pictureSide + 1);
        }
        auto clues = readClueBlocks({*m_rows.lines, *m_rows.count}, {*m_columns.lines, *m_columns.count},
                                    [this](const TextLine &line) { return parseLine(line); });
        if (!clues)
            return clues.error();
        m_draft.clues = *std::move(clues);
        return {};
    }

    Result<Picture> goalPicture()
    {
        if (!m_rows.count || !m_columns.count)
            return Problem{Tr::tr("a goal without clues needs “width” and “height”"), m_goal->number};
        Picture picture({*m_columns.count, *m_rows.count});
        const std::span<Ink> cells = picture.values();
        std::size_t count = 0;
        for (const QChar &symbol : m_goal->text) {
            if (isBlank(symbol) || symbol == u'"' || symbol == u'\'')
                continue;
            if (symbol != u'0' && count < cells.size()) {
                const auto ink = symbol == u'1' ? m_inks.use(plainInk, m_goal->number)
                                                : inkOfLetter({&symbol, 1}, m_goal->number);
                if (!ink)
                    return ink.error();
                cells[count] = *ink;
            }
            ++count;
        }
        if (count != cells.size()) {
            return Problem{Tr::tr("the goal has %n cell(s); expected %1", nullptr, static_cast<int>(count))
                               .arg(cells.size()),
                           m_goal->number};
        }
        return picture;
    }

    Result<> parseGoal()
    {
        if (!m_goal)
            return {};
        const InkTable inksOfClues = m_inks;
        auto picture = goalPicture();
        if (!picture)
            m_inks = inksOfClues;
        return m_draft.setPicture(std::move(picture), m_goal->number);
    }

    Result<> makePalette()
    {
        QStringList names = m_inks.undefined();
        // A letter that is not defined must not come out black if the plain ink is.
        const int firstStandIn = names.contains(plainInk) || m_inks.isDefined(plainInk) ? 1 : 0;
        for (const QString &name : names) {
            const QColor color =
                name == plainInk ? Qt::black : standInColor(firstStandIn + name.front().unicode() - u'a');
            if (auto defined = m_inks.define(name, color, 0); !defined)
                return defined;
        }
        return m_inks.apply(m_draft);
    }

    TextLines m_lines;
    Draft m_draft;
    InkTable m_inks;
    Side m_rows;
    Side m_columns;
    std::optional<TextLine> m_goal;
};

bool hasKeywords(const Source &source)
{
    TextLines lines(source.head());
    while (auto line = lines.nextFilled()) {
        const auto keyword = keywordOf(takeWord(line->text, u":"));
        const QStringView value = takeWord(line->text, u":\"");
        const bool opensClues = keyword == Keyword::Rows || keyword == Keyword::Columns;
        const bool givesSize = opensClues || keyword == Keyword::Width || keyword == Keyword::Height;
        if ((opensClues && value.isEmpty())
            || ((givesSize || keyword == Keyword::Goal) && startsLikeNumber(value)))
            return true;
    }
    return false;
}

bool hasDivider(const Source &source)
{
    TextLines lines(source.text);
    if (!source.text.contains(u"===="))
        return false;
    takeLinesUntil(lines, isPackDivider);
    return lines.next().has_value();
}

Likeness nonLikeness(const Source &source)
{
    return hasKeywords(source) && !hasDivider(source) ? Likeness::Strong : Likeness::None;
}

Likeness packLikeness(const Source &source)
{
    if (!hasKeywords(source))
        return Likeness::None;
    return hasDivider(source) ? Likeness::Strong : Likeness::Faint;
}

Result<Draft> readNon(const Source &source)
{
    return Reader(TextLines(source.text)).read();
}

Result<> readPack(const Source &source, FileBuilder &file)
{
    TextLines lines(source.text);
    do {
        const TextLines part = takeLinesUntil(lines, isPackDivider);
        const QStringView text = withoutOuterBlanks(part.rest());
        if (text.isEmpty())
            continue;
        if (auto added = file.add(Reader(part).read(), spanOf(text, source.text)); !added)
            return added;
    } while (lines.next());
    return {};
}

} // namespace

bool non::isPropertyName(QStringView name)
{
    const auto breaksWord = [](QChar character) { return isBlank(character) || character < u' '; };
    QStringView rest = name;
    const QStringView stem = takeWord(rest, u":,");
    return !name.isEmpty() && std::ranges::none_of(name, breaksWord) && !startsLikeNumber(name)
           && !isPackDivider(name) && !keywordOf(stem) && !textFieldOf(name);
}

const Codec nonCodec{nonLikeness, readSingle<readNon>, non::write};
const Codec nonPackCodec{
    .likeness = packLikeness, .read = readPack, .write = non::write, .separator = u"====\n"};

} // namespace gridwright::formats
