#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/non/non.h"
#include "model/nonogram/formats/non/non_inks.h"

#include <QRegularExpression>

#include <map>

namespace gridwright::formats::non {

namespace {

/// With its blank, since a colour starts with a hash too.
constexpr QStringView commentMark = u"# ";

TextLine withoutRemark(const TextLine &line)
{
    const qsizetype mark = line.text.indexOf(commentMark);
    return {mark < 0 ? line.text : withoutOuterBlanks(line.text.first(mark)), line.number};
}

int countToLastFilled(TextLines lines)
{
    int last = 0;
    for (int count = 1; const auto line = lines.next(); ++count)
        last = withoutOuterBlanks(line->text).isEmpty() ? last : count;
    return last;
}

/// Keywords come in any order, so clues and goal are only marked at first, and parsed at the end.
class Reader
{
public:
    explicit Reader(TextLines lines) : m_lines(lines) { m_draft.line = lines.number() + 1; }

    Result<RawPuzzle> read() &&
    {
        while (const auto line = m_lines.nextFilled()) {
            if (const auto item = readItem(*line); !item)
                return item.error();
        }
        for (const auto step :
             {&Reader::colorLetters, &Reader::parseClues, &Reader::parseGoal, &Reader::makePalette}) {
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
        const QStringView name = takeName(rest);
        const TextLine value{withoutOuterBlanks(rest), line.number};
        const auto keyword = keywordOf(name);
        const bool mayBeProse = keyword == Keyword::Background || keyword == Keyword::Foreground;
        if (keyword && !(mayBeProse && isProperty(name, unquoted(value.text))))
            return readKeyword(*keyword, value);
        if (const auto defined = parseInkDefinition(line.text))
            m_colorsOfLetters.insert(*defined);
        // "Title: Owl" is the title, unless there is one already.
        if (const TextField *field = textFieldOf(name)) {
            QString &text = m_draft.metadata.*field->member;
            if (!text.isEmpty() && !name.endsWith(u':'))
                m_draft.ignore(repetitionLoss(field->keyword));
            if (text.isEmpty() || !name.endsWith(u':')) {
                text = unquoted(value.text);
                return {};
            }
        }
        if (name == u"?")
            return blotRefusal(line.number);
        if (!parseInkDefinition(line.text) && !line.text.contains(u'"'))
            m_draft.unused.push_back({line, false, !m_rows.lines && !m_columns.lines});
        if (!isProperty(name, unquoted(value.text)))
            return ignoreLine(line);
        if (m_draft.metadata.other.size() == limits::properties)
            return tooManyProperties(line.number);
        m_draft.metadata.other << Property{name.toString(), unquoted(value.text)};
        return {};
    }

    /// The format has readers pass over lines that they do not know. A clue is no such line.
    Result<> ignoreLine(const TextLine &line)
    {
        if (formats::parseClue(line) || ++m_ignoredLines > limits::properties)
            return Problem{Tr::tr("found “%1”; expected a keyword such as “rows”").arg(excerpt(line.text)),
                           line.number};
        m_draft.ignoreComments();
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
            return m_inks.readColor(value);
        case Keyword::Foreground:
            return m_inks.define(Inks::plainInk, {unquoted(value.text), value.number});
        case Keyword::Background:
            return m_inks.define(Inks::paper, {unquoted(value.text), value.number});
        case Keyword::InkName:
            readInkName(unquoted(value.text));
            break;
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

    /// The ink's letter, a space, and the name.
    void readInkName(const QString &value)
    {
        if (value.size() > 2 && value[0] >= inkLetter(1) && value[0] <= inkLetter(limits::inks)
            && value[1] == u' ')
            m_draft.palette.names.insert(static_cast<Ink>(value[0].unicode() - u'a' + 1), value.sliced(2));
        else
            ignoreInkName();
    }

    void ignoreInkName() { m_draft.ignore(Tr::tr("the property “%1”").arg("inkname")); }

    Result<> readCount(Side &side, const TextLine &value)
    {
        QStringView rest = value.text;
        side.count = parseInteger(unquoted(takeWord(rest)));
        if (rest = withoutOuterBlanks(rest); startsWithDigit(rest))
            side.count.reset();
        else if (!rest.isEmpty())
            m_draft.ignoreComments();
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
            if (line.contains(commentMark))
                m_draft.ignoreComments();
            if (line.startsWith(commentMark))
                return ++m_ignoredLines > limits::properties;
            static const QRegularExpression date(R"(\A\d+[-/.]\d+[-/.]\d{4}|\A\d{4}[-/.]\d)");
            if (line.size() > 5 && !line.first(5).contains(u' ') && !line.first(5).contains(u',')
                && date.match(line.left(12).toString()).hasMatch())
                return true;
            const bool isClue = startsLikeNumber(line) || m_inks.isName(takeWord(line, u":,"));
            return !isClue || ++count > limits::pictureSide;
        });
        if (count > limits::pictureSide)
            return tooLarge(m_lines.number() + 1);
        if (!value.text.isEmpty() && count == 0)
            return {};
        if (side.lines)
            return repeatedClues(value.number);
        side.lines = block.withoutComments(commentMark);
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

    /// Lines such as “r = crimson” may be notes, so they colour only the letters that clues use and `color`
    /// leaves out.
    Result<> colorLetters()
    {
        for (const auto &[ink, color] : m_colorsOfLetters) {
            if (Result<> defined = m_inks.suggestColor(inkLetter(ink), color); !defined)
                return defined;
        }
        return {};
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
        const auto readCounting = [this](const auto &count) {
            const auto blockOf = [&](const Side &side) {
                return ClueBlock{*side.lines, side.count ? *side.count : count(*side.lines)};
            };
            return readClueBlocks(
                blockOf(m_rows), blockOf(m_columns), m_draft.warnings,
                [this](const TextLine &line) { return m_inks.parseClue(withoutRemark(line)); });
        };
        auto clues =
            readCounting([](TextLines lines) { return countFilled(lines, limits::pictureSide + 1); });
        if (!clues)
            return clues.error();
        // Without a size, only the clues can tell that blank lines among them are empty clues.
        if (!(m_rows.count && m_columns.count) && !arePlausible(*clues)) {
            if (auto withBlanks = readCounting(countToLastFilled); withBlanks && arePlausible(*withBlanks))
                clues = std::move(withBlanks);
        }
        for (const Axis axis : axes) {
            const Side &side = axis == Axis::Row ? m_rows : m_columns;
            if (side.count)
                continue;
            if (hasInnerBlank(*side.lines))
                m_draft.guesses |= Guess::BlankIsSpacing;
            if (const auto first = TextLines(*side.lines).next();
                first && withoutOuterBlanks(first->text).isEmpty() && !clues->along(axis).front().empty())
                m_draft.warnings << blankLineWarning(first->number);
        }
        m_rows.count = clues->size().height();
        m_columns.count = clues->size().width();
        m_draft.clues = *std::move(clues);
        return {};
    }

    Result<Picture> goalPicture()
    {
        if (!m_rows.count || !m_columns.count)
            return Problem{Tr::tr("a file with a “goal” but no clues needs “width” and “height”"),
                           m_goal->number};
        Picture picture({*m_columns.count, *m_rows.count});
        const std::span<Ink> cells = picture.values();
        std::size_t count = 0;
        for (const QChar symbol : m_goal->text) {
            if (isBlank(symbol) || symbol == u'"' || symbol == u'\'')
                continue;
            if (count < cells.size()) {
                const auto ink = m_inks.inkOfCell(symbol, m_draft.clues.has_value(), m_goal->number);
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
        const Inks inksOfClues = m_inks;
        auto picture = goalPicture();
        if (!picture)
            m_inks = inksOfClues;
        return m_draft.setPicture(std::move(picture), m_goal->number);
    }

    Result<> makePalette()
    {
        Result<> applied = m_inks.apply(m_draft);
        Palette &palette = m_draft.palette;
        if (palette.names.removeIf([&](const std::pair<const Ink &, QString &> &named) {
                return named.first > palette.inkCount();
            })
            > 0)
            ignoreInkName();
        return applied;
    }

    TextLines m_lines;
    RawPuzzle m_draft;
    Inks m_inks;
    std::map<Ink, QColor> m_colorsOfLetters;
    Side m_rows;
    Side m_columns;
    std::optional<TextLine> m_goal;
    int m_ignoredLines = 0;
};

} // namespace

Result<RawPuzzle> read(const TextLines &lines)
{
    return Reader(lines).read();
}

} // namespace gridwright::formats::non
