#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/spreadsheet.h"

namespace gridwright::formats {

namespace {

enum class Mark : std::uint8_t { Nothing, Empty, Filled };

std::optional<Mark> markOf(QStringView field)
{
    if (field.isEmpty())
        return Mark::Nothing;
    if (field.size() == 1 && QStringView(u"01xX#").contains(field.front()))
        return field.front() == u'0' ? Mark::Empty : Mark::Filled;

    // A column formatted as numbers is saved as 1.00 or 1,00, and check boxes as TRUE.
    bool isNumber = false;
    const QString text = field.left(30).toString().normalized(QString::NormalizationForm_KC);
    const double number = QString(text).replace(u',', u'.').toDouble(&isNumber);
    const bool isDigitString = text.size() > 1 && text[1].isDigit(); // A row of another format.
    if (isNumber && !isDigitString ? number == 0 : isKeyword(text, u"false"))
        return Mark::Empty;
    if (isNumber && !isDigitString ? number == 1 : isKeyword(text, u"true"))
        return Mark::Filled;
    return std::nullopt;
}

/// Words in the first cell, and nothing else. Excel's `sep=;` is one too.
bool isTitle(const std::vector<QStringView> &fields)
{
    return fields.front().size() > 2 && !markOf(fields.front())
           && std::ranges::any_of(fields.front(), [](QChar character) { return character.isLetter(); })
           && std::all_of(fields.begin() + 1, fields.end(),
                          [](QStringView field) { return field.isEmpty(); });
}

struct Row
{
    std::vector<Mark> marks;
    int line = 0;

    bool has(Mark mark) const { return std::ranges::find(marks, mark) != marks.end(); }
    bool isBare() const { return !has(Mark::Empty) && !has(Mark::Filled); }
};

struct Sheet
{
    std::vector<Row> rows; ///< Without the blank lines.
    int titleLine = 0;
};

Result<Sheet> readSheet(const InputFile &input)
{
    const QChar delimiter = delimiterOf(input.head()).value_or(u',');
    Sheet sheet;
    TextLines lines(input.text);
    while (const auto line = lines.next()) {
        if (!line->text.contains(delimiter) && withoutOuterBlanks(line->text).isEmpty())
            continue;
        const std::vector<QStringView> fields = fieldsOf(line->text, delimiter, limits::pictureSide);
        if (isTitle(fields) && std::ranges::all_of(sheet.rows, &Row::isBare)) {
            sheet = {.titleLine = line->number};
            continue;
        }
        if (fields.size() > limits::pictureSide || sheet.rows.size() == limits::pictureSide)
            return tooLarge(line->number);

        Row row{.line = line->number};
        for (const QStringView field : fields) {
            const auto mark = markOf(field);
            if (!mark)
                return unknownCell(field, std::ssize(row.marks), Tr::tr("1, x, #, 0 or nothing"), row.line);
            row.marks.push_back(*mark);
        }
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

/// Around a grid that spells out every cell, cells with nothing in them are the rest of the sheet.
void trimMargins(std::vector<Row> &rows)
{
    const auto isSpelled = [](Mark mark) { return mark != Mark::Nothing; };
    std::vector<Row> inner(std::ranges::find_if_not(rows, &Row::isBare),
                           std::find_if_not(rows.rbegin(), rows.rend(), std::mem_fn(&Row::isBare)).base());
    const auto left = std::ranges::find_if(inner.front().marks, isSpelled) - inner.front().marks.begin();
    const auto width = std::ranges::count_if(inner.front().marks, isSpelled);
    for (Row &row : inner) {
        if (std::ssize(row.marks) < left + width || std::ranges::count_if(row.marks, isSpelled) != width)
            return;
        row.marks = {row.marks.begin() + left, row.marks.begin() + left + width};
        if (row.has(Mark::Nothing))
            return;
    }
    rows = std::move(inner);
}

/// Where nothing stands for an empty cell, spreadsheets may leave out the last delimiters of a row, or
/// all of them, so that it is a blank line.
Result<> restoreOmissions(Sheet &sheet, Warnings &warnings)
{
    const auto [shortest, longest] =
        std::ranges::minmax(sheet.rows, {}, [](const Row &row) { return row.marks.size(); });
    const std::size_t width = longest.marks.size();
    const bool omits = width == 1 || shortest.marks.size() < width;
    if (!omits && std::ranges::any_of(sheet.rows, &Row::isBare))
        return {}; // Its empty rows have delimiters, so a blank line is only spacing.

    std::vector<Row> rows;
    int nextLine = width == 1 ? sheet.titleLine + 1 : sheet.rows.front().line;
    for (Row &row : sheet.rows) {
        if (std::ssize(rows) + row.line - nextLine > limits::pictureSide)
            return tooLarge(row.line);
        if (nextLine < row.line && !omits && warnings.isEmpty())
            warnings << Problem{Tr::tr("a blank line is read as a row of empty cells"), nextLine};
        for (; nextLine < row.line; ++nextLine)
            rows.push_back({std::vector<Mark>(width), nextLine});
        ++nextLine;
        row.marks.resize(width);
        rows.push_back(std::move(row));
    }
    sheet.rows = std::move(rows);
    return {};
}

Result<RawPuzzle> readCsv(const InputFile &input)
{
    auto sheet = readSheet(input);
    if (!sheet)
        return sheet.error();
    if (sheet->rows.empty())
        return Problem{Tr::tr("the file holds no puzzle"), sheet->titleLine};

    RawPuzzle draft;
    if (std::ranges::any_of(sheet->rows, [](const Row &row) { return row.has(Mark::Empty); }))
        trimMargins(sheet->rows);
    else if (const auto restored = restoreOmissions(*sheet, draft.warnings); !restored)
        return restored.error();

    if (sheet->rows.back().line - sheet->rows.front().line >= std::ssize(sheet->rows))
        draft.guesses = Guess::BlankIsSpacing;
    PictureRows picture;
    for (const Row &row : sheet->rows) {
        std::vector<Ink> cells(row.marks.size());
        std::ranges::transform(row.marks, cells.begin(), [](Mark mark) { return mark == Mark::Filled; });
        if (const auto added = picture.add(cells, row.line); !added)
            return added.error();
    }
    draft.picture = picture.picture();
    if (sheet->titleLine > 0 && !input.firstLine().startsWith(u"sep="))
        draft.unread << Tr::tr("the text above the picture");
    return draft;
}

template <char16_t written>
FormatMatch csvLikeness(const InputFile &input)
{
    constexpr bool tabs = written == u'\t';
    const auto delimiter = delimiterOf(input.head());
    if (!delimiter) // A single column has none, so only its name tells.
        return input.path.endsWith(tabs ? u".tsv" : u".csv", Qt::CaseInsensitive) ? FormatMatch::Faint
                                                                                  : FormatMatch::None;
    if ((*delimiter == u'\t') != tabs)
        return FormatMatch::None;
    CellTally tally;
    qsizetype lead = 0;    // Of cells over other fields.
    qsizetype lengths = 0; // Numbers that only clues have.
    TextLines lines(input.head());
    for (std::optional<TextLine> line; lines.number() < 20 && (line = lines.next());) {
        const std::vector<QStringView> fields = fieldsOf(line->text, *delimiter, limits::pictureSide);
        const auto cells =
            std::ranges::count_if(fields, [](QStringView field) { return markOf(field).has_value(); });
        lengths += std::ranges::count_if(
            fields, [](QStringView field) { return startsWithDigit(field) && !markOf(field); });
        lead += 2 * cells - std::ssize(fields);
        if (!isTitle(fields))
            tally.addRow(cells, std::ssize(fields) - cells);
    }
    constexpr qsizetype mostMistyped = 2;
    if (lead <= 0 || lengths > mostMistyped)
        return FormatMatch::None;
    return tally.isPicture() ? FormatMatch::Likely : FormatMatch::Faint;
}

template <char16_t delimiter>
Result<QString> writeCsv(const Puzzle &puzzle)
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

const Codec csvCodec{csvLikeness<u','>, readSingle<readCsv>, writeCsv<u','>};
const Codec tsvCodec{csvLikeness<u'\t'>, readSingle<readCsv>, writeCsv<u'\t'>};

} // namespace gridwright::formats
