#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/formats/character_grid.h"
#include "model/formats/clue_text.h"

namespace gridwright::formats {

namespace {

/// Whichever the file has most of; a title may have others.
std::optional<QChar> delimiterOf(const Source &source)
{
    std::optional<QChar> best;
    qsizetype bestCount = 0;
    // Tabs may also be mere padding beside another delimiter, so they need a clear lead.
    for (const QChar delimiter : QStringView(u";,\t")) {
        const qsizetype count = source.head().count(delimiter);
        if (count > (delimiter == u'\t' ? 2 * bestCount : bestCount)) {
            best = delimiter;
            bestCount = count;
        }
    }
    return best;
}

/// Stops one past the limit. Cells hold neither quotes nor line ends, so quotes only have to pair up.
std::vector<QStringView> fieldsOf(QStringView line, QChar delimiter)
{
    std::vector<QStringView> fields;
    const QChar *start = line.begin();
    bool quoted = false;
    for (const QChar *position = start; fields.size() <= limits::pictureSide; ++position) {
        const bool atEnd = position == line.end();
        if (atEnd || (*position == delimiter && !quoted)) {
            QStringView field = withoutOuterBlanks({start, position});
            if (field.size() >= 2 && field.front() == u'"' && field.back() == u'"')
                field = withoutOuterBlanks(field.sliced(1).chopped(1));
            fields.push_back(field);
            if (atEnd)
                break;
            start = position + 1;
        } else if (*position == u'"') {
            quoted = !quoted;
        }
    }
    return fields;
}

std::optional<Ink> inkOf(QStringView field)
{
    // A column formatted as numbers is saved as 1.00 or 1,00, and check boxes as TRUE.
    if (field.size() > 2 && (field[1] == u'.' || field[1] == u',')
        && field.sliced(2).count(u'0') == field.size() - 2)
        field = field.first(1);
    if (field.isEmpty() || field == u"0" || isKeyword(field, u"false"))
        return backgroundInk;
    if ((field.size() == 1 && QStringView(u"1xX#").contains(field.front())) || isKeyword(field, u"true"))
        return Ink{1};
    return std::nullopt;
}

/// Words in the first cell, and nothing else. Excel's `sep=;` is one too.
bool isTitle(const std::vector<QStringView> &fields)
{
    return fields.front().size() > 2 && !inkOf(fields.front())
           && std::ranges::any_of(fields.front(), [](QChar character) { return character.isLetter(); })
           && std::all_of(fields.begin() + 1, fields.end(),
                          [](QStringView field) { return field.isEmpty(); });
}

struct Row
{
    std::vector<Ink> cells;
    int line = 0;
};

struct Sheet
{
    std::vector<Row> rows; ///< Without the blank lines.
    bool spellsEmpty = false;
    int titleLine = 0;
};

Result<Sheet> readSheet(const Source &source)
{
    const QChar delimiter = delimiterOf(source).value_or(u',');
    Sheet sheet;
    TextLines lines(source.text);
    while (const auto line = lines.next()) {
        if (!line->text.contains(delimiter) && withoutOuterBlanks(line->text).isEmpty())
            continue;
        const std::vector<QStringView> fields = fieldsOf(line->text, delimiter);
        if (sheet.rows.empty() && isTitle(fields)) {
            sheet.titleLine = line->number;
            continue;
        }
        if (fields.size() > limits::pictureSide || sheet.rows.size() == limits::pictureSide)
            return tooLarge(line->number);

        Row row{.line = line->number};
        for (const QStringView field : fields) {
            const auto ink = inkOf(field);
            if (!ink)
                return unknownCell(field, std::ssize(row.cells), Tr::tr("1, x, #, 0 or nothing"), row.line);
            row.cells.push_back(*ink);
            sheet.spellsEmpty |= *ink == backgroundInk && !field.isEmpty();
        }
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

Result<Draft> read(const Source &source)
{
    auto sheet = readSheet(source);
    if (!sheet)
        return sheet.error();
    std::size_t width = 0;
    for (const Row &row : sheet->rows)
        width = std::max(width, row.cells.size());

    // Where nothing stands for an empty cell, spreadsheets may leave out the last delimiters of a row,
    // or all of them. Where 0 does, a short row is a mistake and a blank line is only spacing.
    PictureRows picture;
    const std::vector<Ink> emptyRow(width);
    int nextLine = width == 1 || sheet->rows.empty() ? sheet->titleLine + 1 : sheet->rows.front().line;
    for (Row &row : sheet->rows) {
        if (!sheet->spellsEmpty) {
            row.cells.resize(width);
            for (; nextLine < row.line; ++nextLine) {
                if (const auto added = picture.add(emptyRow, nextLine); !added)
                    return added.error();
            }
        }
        if (const auto added = picture.add(row.cells, row.line); !added)
            return added.error();
        nextLine = row.line + 1;
    }

    Draft draft{.picture = picture.picture(), .line = 1};
    if (sheet->titleLine > 0 && !source.firstLine().startsWith(u"sep="))
        draft.unread << Tr::tr("the text above the picture");
    return draft;
}

Likeness likenessWith(const Source &source, bool tabs)
{
    const auto delimiter = delimiterOf(source);
    if (!delimiter) // A single column has none, so only its name tells.
        return source.path.endsWith(tabs ? u".tsv" : u".csv", Qt::CaseInsensitive) ? Likeness::Faint
                                                                                   : Likeness::None;
    if ((*delimiter == u'\t') != tabs)
        return Likeness::None;
    qsizetype lead = 0; // Of cells over other fields.
    TextLines lines(source.head());
    for (std::optional<TextLine> line; lines.number() < 20 && (line = lines.next());) {
        for (const QStringView field : fieldsOf(line->text, *delimiter))
            lead += inkOf(field) ? 1 : -1;
    }
    return lead > 0 ? Likeness::Faint : Likeness::None;
}

template <char16_t delimiter>
Likeness likeness(const Source &source)
{
    return likenessWith(source, delimiter == u'\t');
}

template <char16_t delimiter>
Result<QString> write(const Puzzle &puzzle)
{
    const Picture &picture = *puzzle.picture;
    QString text;
    forEachCell(picture.area(), [&](Cell cell) {
        text += picture[cell] == backgroundInk ? u'0' : u'1';
        text += cell.column + 1 == picture.width() ? u'\n' : delimiter;
    });
    return text;
}

} // namespace

const Codec csvCodec{likeness<u','>, readSingle<read>, write<u','>};
const Codec tsvCodec{likeness<u'\t'>, readSingle<read>, write<u'\t'>};

} // namespace gridwright::formats
