#include "model/nonogram/formats/printed/table.h"

#include "model/base/limits.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/entities.h"
#include "model/nonogram/formats/lists/numbers.h"
#include "model/nonogram/formats/spreadsheet.h"

#include <QRegularExpression>

namespace gridwright::formats::printed {

namespace {

/// A side of the grid, its longest clue, and some titles.
constexpr std::size_t mostFields = 2 * limits::pictureSide;
constexpr std::size_t mostFieldsInAll = mostFields * mostFields * 2 / 3;

Field fieldOf(QStringView text)
{
    text = withoutOuterBlanks(text);
    constexpr QStringView padding = u"0.-_·";
    if (text.isEmpty() || (text.size() == 1 && isOneOf(text.front(), padding)))
        return {};
    const auto clues = lists::numbersOf(text);
    return clues && clues->size() == 1 ? Field{lists::withoutZeros(clues->front())}
                                       : Field{{}, text.left(100).toString()};
}

Table tableOfLines(QStringView text)
{
    const std::optional<QChar> delimiter = delimiterOf(text.left(1 << 16));
    Table table;
    bool followsGap = false;
    for (TextLines lines(text); auto line = lines.next();) {
        // A cell of a spreadsheet may have a number on each of its lines.
        for (auto quotes = delimiter ? line->text.count(u'"') : 0;
             quotes % 2 == 1 && !lines.rest().isEmpty();) {
            const QStringView more = lines.next()->text;
            quotes += more.count(u'"');
            line->text = {line->text.begin(), more.end()};
        }
        TableRow row{.line = *line, .followsGap = followsGap};
        row.fields.reserve(table.empty() ? 0 : table.back().fields.size());
        if (delimiter && line->text.contains(*delimiter)) {
            std::ranges::transform(fieldsOf(line->text, *delimiter, mostFields),
                                   std::back_inserter(row.fields), fieldOf);
        } else {
            for (QStringView rest = line->text, word;
                 row.fields.size() <= mostFields && !(word = takeWord(rest, u"|")).isEmpty();)
                row.fields.push_back(fieldOf(word));
        }
        if (row.fields.size() > mostFields || table.size() > mostFields)
            return {};
        // A rule such as “---+---” is a gap too.
        const bool isRule =
            row.fields.size() == 1
            && std::ranges::none_of(line->text, [](QChar each) { return each.isLetterOrNumber(); })
            && !row.fields.front().text.isEmpty();
        followsGap = row.fields.empty() || isRule;
        if (!followsGap)
            table.push_back(std::move(row));
    }
    return table;
}

/// Tags within a cell separate its numbers, which Qt's HTML parser would join.
class HtmlReader
{
public:
    Table read(const QString &html) &&
    {
        static const QRegularExpression tags(R"(<(/?)([a-z]++)([^<>]*+)>)",
                                             QRegularExpression::CaseInsensitiveOption);
        qsizetype end = 0;
        for (const QRegularExpressionMatch &tag : tags.globalMatch(html)) {
            const QStringView text = QStringView(html).sliced(end, tag.capturedStart() - end);
            if (m_cell)
                m_cell->append(text).append(u' ');
            m_line += static_cast<int>(text.count(u'\n'));
            readTag(tag.captured(2).toLower(), tag.capturedLength(1) > 0, tag.captured(3));
            if (m_fieldCount > mostFieldsInAll || m_open.size() > limits::xmlDepth)
                return {};
            m_line += static_cast<int>(tag.capturedView().count(u'\n'));
            end = tag.capturedEnd();
        }
        while (!m_open.empty())
            readTag("table", true, {});
        return std::move(m_done);
    }

private:
    struct OpenTable
    {
        Table rows;
        std::vector<std::size_t> coveredTo; ///< For each column, the first row that no cell above spans.
    };

    void readTag(const QString &name, bool isEnd, const QString &attributes)
    {
        const bool isCell = name == u"td" || name == u"th";
        if (!isCell && name != u"tr" && name != u"table")
            return;
        if (const std::optional<QString> text = std::exchange(m_cell, std::nullopt))
            m_open.back().rows.back().fields[m_cellColumn] = fieldOf(withEntitiesDecoded(*text));
        if (name == u"table" && !isEnd) {
            m_open.emplace_back();
        } else if (name == u"table" && !m_open.empty()) {
            if (Table &rows = m_open.back().rows; std::ranges::any_of(rows, &TableRow::hasNumbers)) {
                rows.front().followsGap = true;
                std::ranges::move(rows, std::back_inserter(m_done));
            }
            m_open.pop_back();
        } else if (!isEnd && !m_open.empty()) {
            if (!isCell || m_open.back().rows.empty())
                m_open.back().rows.push_back({.line = {{}, m_line}});
            ++m_fieldCount;
            if (isCell)
                openCell(m_open.back(), attributes);
        }
    }

    void openCell(OpenTable &table, const QString &attributes)
    {
        static const QRegularExpression span(R"((col|row)span\s*=\s*["']?(\d{1,4}))",
                                             QRegularExpression::CaseInsensitiveOption);
        std::size_t columns = 1;
        std::size_t rows = 1;
        for (const QRegularExpressionMatch &match : span.globalMatch(attributes))
            (match.captured(1).toLower() == u"col" ? columns : rows) =
                std::max(1U, match.capturedView(2).toUInt());
        std::vector<Field> &fields = table.rows.back().fields;
        m_cellColumn = fields.size();
        while (m_cellColumn < table.coveredTo.size() && table.coveredTo[m_cellColumn] >= table.rows.size())
            ++m_cellColumn;
        m_fieldCount += m_cellColumn + columns - 1 - fields.size();
        fields.resize(m_cellColumn + columns);
        table.coveredTo.resize(std::max(table.coveredTo.size(), fields.size()));
        std::fill_n(table.coveredTo.begin() + static_cast<std::ptrdiff_t>(m_cellColumn), columns,
                    table.rows.size() - 1 + rows);
        m_cell.emplace();
    }

    std::vector<OpenTable> m_open;
    Table m_done;
    std::optional<QString> m_cell; ///< The text so far of the cell that is open.
    std::size_t m_cellColumn = 0;
    std::size_t m_fieldCount = 0;
    int m_line = 1;
};

} // namespace

bool TableRow::hasNumbers() const
{
    return std::ranges::any_of(fields, [](const Field &field) { return !field.numbers.empty(); });
}

Table tableOf(const QString &text)
{
    return text.contains(u"<td", Qt::CaseInsensitive) ? HtmlReader().read(text) : tableOfLines(text);
}

} // namespace gridwright::formats::printed
