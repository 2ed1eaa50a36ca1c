#include "model/nonogram/formats/lists/outline.h"

#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/left_over.h"

#include <QRegularExpression>

#include <numeric>

namespace gridwright::formats::lists {

namespace {

using Kind = Item::Kind;

/// Such as "10x15".
std::optional<Clue> sizeOf(QStringView text)
{
    const QChar *const sign = std::ranges::find_if(text, [](QChar each) { return isOneOf(each, u"xX×*"); });
    if (sign == text.end())
        return std::nullopt;
    const auto first = parseInteger(withoutOuterBlanks({text.begin(), sign}));
    const auto second = parseInteger(withoutOuterBlanks({sign + 1, text.end()}));
    return first > 0 && second > 0 ? std::optional(Clue{{*first}, {*second}}) : std::nullopt;
}

/// It has a number, or starts with what is typed in place of one, and has no word or date as a title would.
bool isMeantAsClue(QStringView text)
{
    static const QRegularExpression clue(R"(\A[[(]?(?:-?\d|[?OolI](?!\p{L}))|\A[^#%/\p{L}]*[\s,]\d)");
    static const QRegularExpression title(R"(\p{L}{3}|\d{4}[-/.]|[-/.]\d{4})");
    const QString start = text.left(100).toString();
    return start.contains(clue) && !start.contains(title);
}

/// In the files of solver tournaments, each square puzzle stands under `$` and its number, and a blank line
/// is an empty clue wherever it is.
void fillTournamentBlanks(Outline &outline)
{
    for (auto heading = outline.begin(); heading != outline.end();) {
        const auto end = std::find_if(heading + 1, outline.end(),
                                      [](const Item &item) { return item.kind > Kind::Blank; });
        const auto side = (end - heading - 1) / 2;
        const auto totalFrom = [side](Outline::iterator first) {
            return std::accumulate(first, first + side, qint64{0},
                                   [](qint64 sum, const Item &item) { return sum + totalOf(item.numbers); });
        };
        if (heading->line.text.startsWith(u'$') && totalFrom(heading + 1) == totalFrom(heading + 1 + side))
            std::for_each(heading + 1, heading + 1 + 2 * side, [](Item &item) { item.kind = Kind::Numbers; });
        heading = end;
    }
}

/// Full stops separate runs only in a text where most clues have them. Anywhere else “2.5” is a fraction.
void markFractions(Outline &outline)
{
    std::vector<Item *> pointed;
    std::size_t others = 0;
    for (Item &item : outline) {
        if (item.numbers.size() > 1 && item.line.text.contains(u'.') && isSeparatedByPoints(item.line.text))
            pointed.push_back(&item);
        else if (item.numbers.size() > 1)
            ++others;
    }
    for (Item *item : pointed.size() <= others ? pointed : std::vector<Item *>())
        *item = {Kind::Faulty, item->line};
}

/// Lists within lists, as Python, JavaScript, C, Prolog and MiniZinc write them.
class BracketReader
{
public:
    BracketReader(QStringView text, int line) : m_rest(text), m_line(line) {}

    /// The depth of the lists; each list of lists has become a List. It is 0 if there is anything but
    /// numbers, and rest() then starts with that.
    int read(int depth = 0)
    {
        constexpr int deepest = 5;
        const TextLine start{m_rest, m_line};
        m_rest = m_rest.sliced(1);
        const auto first = std::ssize(m_items);
        const bool hasBars = m_rest.startsWith(u'|');
        Item loose{Kind::Numbers, start};
        int height = hasBars ? 2 : 1;
        // Numbers among lists are clues of one run; between MiniZinc's bars they are one clue.
        const auto flush = [&] {
            loose.line.text = {loose.line.text.begin(), m_rest.begin()};
            for (const Run run : hasBars ? Clue() : loose.numbers)
                m_items.push_back({Kind::Numbers, loose.line, {run}});
            if (hasBars && !loose.numbers.empty())
                m_items.push_back(loose);
            loose = {Kind::Numbers, {m_rest, m_line}};
        };
        while (depth <= deepest && skipPadding()) {
            const QChar next = m_rest.front();
            if (isOneOf(next, u"])}")) {
                m_rest = m_rest.sliced(1);
                if (height == 1)
                    m_items.push_back(
                        {Kind::Numbers, {{start.text.begin(), m_rest.begin()}, start.number}, loose.numbers});
                else
                    flush();
                if (height == 2) {
                    m_items.insert(m_items.begin() + first, {Kind::List, {{}, start.number}});
                    m_items.push_back({Kind::Divider, {{}, m_line}});
                }
                return height;
            }
            if (isOneOf(next, u"[({")) {
                flush();
                m_hasInnerList = true;
                const int inner = read(depth + 1);
                if (inner == 0)
                    return 0;
                height = std::max(height, inner + 1);
            } else if (next == u'|' && hasBars) {
                flush();
                m_rest = m_rest.sliced(1);
            } else if (m_rest.startsWith(u"-1")) { // Pads a short line.
                loose.numbers.push_back({0});
                m_rest = m_rest.sliced(2);
            } else if (const auto run = next.isDigit() ? takeRun(m_rest) : std::nullopt) {
                loose.numbers.push_back(*run);
            } else {
                return 0;
            }
        }
        return 0;
    }

    QStringView rest() const { return m_rest; }
    int line() const { return m_line; }
    bool hasInnerList() const { return m_hasInnerList; }
    Outline &items() { return m_items; }

private:
    /// False at the end of the text.
    bool skipPadding()
    {
        while (!m_rest.isEmpty()) {
            if (startsRemark(m_rest)) {
                m_rest = {std::ranges::find(m_rest, u'\n'), m_rest.end()};
            } else if (isBlank(m_rest.front()) || isOneOf(m_rest.front(), u",;\"'")) {
                m_line += m_rest.front() == u'\n' ? 1 : 0;
                m_rest = m_rest.sliced(1);
            } else {
                return true;
            }
        }
        return false;
    }

    QStringView m_rest;
    int m_line;
    bool m_hasInnerList = false;
    Outline m_items;
};

class Outliner
{
public:
    Outliner(QStringView text, ClueSeparator splitter) : m_rest(text), m_splitter(splitter) {}

    Outline read() &&
    {
        for (; !m_rest.isEmpty(); ++m_line) {
            const bool hadList = takeLists();
            const QChar *const end = std::ranges::find(m_rest, u'\n');
            if (hadList)
                addStatements({m_rest.begin(), end});
            else
                addLine(withoutOuterBlanks({m_rest.begin(), end}));
            m_rest = {end == m_rest.end() ? end : end + 1, m_rest.end()};
        }
        dropLineNumbers();
        markFractions(m_items);
        fillTournamentBlanks(m_items);
        return std::move(m_items);
    }

private:
    /// Takes the lists of lists that start on this line, and what stands before them.
    bool takeLists()
    {
        const QChar *end = std::ranges::find(m_rest, u'\n');
        // In source code, another statement may follow a semicolon.
        const auto endsLine =
            startsWithDigit(withoutOuterBlanks({m_rest.begin(), end})) ? startsRemark : isComment;
        bool hadList = false;
        bool hadFault = false;
        for (const QChar *at = m_rest.begin(); at != end && !endsLine({at, end});) {
            BracketReader brackets({at, m_rest.end()}, m_line);
            const int height = isOneOf(*at, u"[({") ? brackets.read() : 1;
            if (height == 0 && brackets.hasInnerList() && !std::exchange(hadFault, true))
                addFault(labelOf(QStringView(m_rest.begin(), at).right(20)), brackets);
            if (height < 2) {
                ++at;
                continue;
            }
            addStatements({m_rest.begin(), at});
            std::ranges::move(brackets.items(), std::back_inserter(m_items));
            m_rest = brackets.rest();
            m_line = brackets.line();
            at = m_rest.begin();
            end = at > end ? std::ranges::find(m_rest, u'\n') : end;
            hadList = true;
        }
        return hadList;
    }

    void addFault(const Label &label, const BracketReader &brackets)
    {
        QStringView rest = brackets.rest();
        if (label.kind == Label::Kind::Lines)
            m_items.push_back({Kind::Faulty, {takeWord(rest, u",\"'[]"), brackets.line()}, {}, label});
    }

    /// The code around a list, such as `title: "Kite", rows:`.
    void addStatements(QStringView code)
    {
        const QChar *start = code.begin();
        bool isQuoted = false;
        bool isBracketed = false;
        for (const QChar *at = start;; ++at) {
            if (at == code.end() || (!isQuoted && !isBracketed && isOneOf(*at, u",;({"))) {
                const QStringView statement = withoutOuterBlanks({start, at});
                if (isComment(statement))
                    return;
                if (std::ranges::any_of(statement, [](QChar each) { return each.isLetter(); }))
                    addText(statement);
                if (at == code.end())
                    return;
                start = at + 1;
            } else {
                isQuoted ^= *at == u'"';
                isBracketed = *at == u'[' || (isBracketed && *at != u']');
            }
        }
    }

    bool addNumbers(QStringView text)
    {
        std::optional<std::vector<Clue>> clues = numbersOf(text, m_splitter);
        if (!clues)
            return false;
        for (Clue &clue : *clues)
            m_items.push_back({text == u"-" ? Kind::Dash : Kind::Numbers, {text, m_line}, std::move(clue)});
        if (clues->size() > 1 && !isOneOf(text.back(), u",;/"))
            m_items.push_back({Kind::Divider, {{}, m_line}});
        return true;
    }

    void addLine(QStringView text)
    {
        if (text.isEmpty())
            m_items.push_back({Kind::Blank, {text, m_line}});
        else if (const auto size = sizeOf(text))
            m_items.push_back({Kind::Numbers, {text, m_line}, *size});
        else if (addNumberedClue(text) || addNumbers(text))
            return;
        else if (isMeantAsClue(text))
            m_items.push_back({Kind::Faulty, {text, m_line}});
        else if (std::ranges::none_of(text, [](QChar each) { return each.isLetterOrNumber(); }))
            m_items.push_back({Kind::Divider, {text, m_line}});
        else
            addText(text);
    }

    /// Such as “Row 3: 1 2”, “3: 1 2” or “3. 1 2”. A bare number stays until dropLineNumbers() has seen it
    /// count.
    bool addNumberedClue(QStringView text)
    {
        const QChar *const digit = std::ranges::find_if(text, [](QChar each) { return each.isDigit(); });
        QStringView rest(digit, text.end());
        const std::optional<Run> number = isComment(text) || rest.isEmpty() ? std::nullopt : takeRun(rest);
        rest = withoutOuterBlanks(rest.sliced(rest.startsWith(u']') ? 1 : 0));
        const bool isMarked =
            !rest.isEmpty()
            && (isOneOf(rest.front(), u":=")
                || (isOneOf(rest.front(), u".)") && (rest.size() == 1 || isBlank(rest[1]))));
        if (!number || !isMarked)
            return false;
        const Label label = labelOf({text.begin(), digit});
        rest = withoutOuterBlanks(rest.sliced(1));
        auto clues = rest.isEmpty() ? std::vector<Clue>(1) : numbersOf(rest);
        const bool isNamed = label.kind == Label::Kind::Lines;
        const bool goesOn = isNamed && m_lastNamed && m_lastNamed->first == label.axis;
        // With nothing after it, “Rows 5:” is a heading.
        if ((digit != text.begin() && !isNamed) || !clues || clues->size() > 1
            || (isNamed && rest.isEmpty() && !goesOn && number->length > 1))
            return false;
        Item item{Kind::Numbers, {text, m_line}, std::move(clues->front())};
        if (!isNamed) {
            m_numbered.push_back(m_items.size());
            item.numbers.insert(item.numbers.begin(), *number);
        } else if (goesOn ? number->length != m_lastNamed->second + 1 : number->length > 1) {
            item = {Kind::Faulty, item.line, {}, label};
        } else if (!goesOn) {
            m_items.push_back({Kind::Text, item.line, {}, label});
        }
        if (isNamed)
            m_lastNamed = {label.axis, number->length};
        m_items.push_back(std::move(item));
        return true;
    }

    /// If the numbers count up from 0 or 1 through whole lists, they are no part of the clues.
    void dropLineNumbers()
    {
        std::optional<int> last;
        for (const std::size_t index : m_numbered) {
            const int number = m_items[index].numbers.front().length;
            const bool startsList = index == 0 || !m_items[index - 1].isNumbers();
            const bool endsEarly = index + 1 < m_items.size() && m_items[index + 1].isNumbers()
                                   && !std::ranges::binary_search(m_numbered, index + 1);
            const bool restarts = number <= 1 && (startsList || last > 1);
            if (endsEarly || !(restarts || last == number - 1))
                return;
            last = number;
        }
        for (const std::size_t index :
             last > 0 && m_numbered.size() > 1 ? m_numbered : std::vector<std::size_t>())
            m_items[index].numbers.erase(m_items[index].numbers.begin());
    }

    /// A name may be followed by a size, a title, or clues.
    void addText(QStringView text)
    {
        const QChar *const colon =
            std::ranges::find_if(text, [](QChar each) { return isOneOf(each, u":="); });
        const QChar *const digit = std::ranges::find_if(text, [](QChar each) { return each.isDigit(); });
        const QStringView value = withoutOuterBlanks({colon == text.end() ? digit : colon + 1, text.end()});
        Item item{
            Kind::Text, {text, m_line}, {}, labelOf({text.begin(), colon == text.end() ? digit : colon})};
        // A comment may be a heading, but its numbers are commented out.
        const auto numbers = sizeOf(value) || isComment(text) ? std::nullopt : numbersOf(value);
        if (numbers && numbers->size() == 1 && numbers->front().size() == 1)
            item.value = numbers->front().front().length;
        if (item.label.kind == Label::Kind::Title || item.label.kind == Label::Kind::Author)
            item.line.text = value;
        m_items.push_back(item);
        if (item.label.kind == Label::Kind::Lines && numbers && !item.value && colon != text.end())
            addNumbers(value);
    }

    QStringView m_rest;
    ClueSeparator m_splitter;
    int m_line = 1;
    Outline m_items;
    std::optional<std::pair<Axis, int>> m_lastNamed; ///< Of the last line such as “Row 3: 1 2”.
    std::vector<std::size_t> m_numbered; ///< The items that may start with the number of their line.
};

} // namespace

Outline outlineOf(QStringView text, ClueSeparator splitter)
{
    return Outliner(text, splitter).read();
}

} // namespace gridwright::formats::lists
