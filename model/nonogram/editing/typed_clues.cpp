#include "model/nonogram/editing/typed_clues.h"

#include "model/base/limits.h"
#include "model/nonogram/formats/lists/lists.h"

namespace gridwright {

namespace {

TypedLine readTypedLine(const QString &text, bool isBeyondLimit)
{
    TypedLine line{text, isBeyondLimit ? std::nullopt : typedClue(text)};
    if (line.clue) {
        line.total = totalOf(*line.clue);
        line.cellsNeeded = minimumLength(*line.clue);
        for (const Run run : *line.clue)
            line.inks |= 1U << run.ink;
    }
    return line;
}

void changeLines(ClueDraft &draft, Axis axis, const std::function<void(QStringList &)> &change)
{
    QString &list = draft.lists[static_cast<int>(axis)];
    QStringList lines = typedLines(list);
    change(lines);
    if (!lines.isEmpty() && lines.last().isEmpty())
        lines << QString(); // A blank last line only counts once it is ended.
    list = lines.join(u'\n');
}

void shiftGivens(Givens &givens, Line from, int step)
{
    for (Given &given : givens) {
        int &index = from.axis == Axis::Row ? given.cell.row : given.cell.column;
        index += index >= from.index ? step : 0;
    }
    std::erase_if(
        givens, [](Given each) { return std::max(each.cell.row, each.cell.column) >= limits::pictureSide; });
}

} // namespace

void TypedClues::update(const ClueDraft &draft)
{
    for (int side = 0; side < 2; ++side) {
        if (draft.lists[side] == m_draft.lists[side])
            continue;
        const QStringList texts = typedLines(draft.lists[side]);
        std::vector<TypedLine> &lines = m_lines[side];
        // Lines that only moved are recognised from the end.
        const auto same =
            std::mismatch(lines.begin(), lines.end(), texts.begin(), texts.end(),
                          [](const TypedLine &line, const QString &text) { return line.text == text; })
                .first;
        if (const qsizetype added = texts.size() - std::ssize(lines); added > 0)
            lines.insert(same, added, {});
        else
            lines.erase(same, same - added);
        for (int index = 0; index < texts.size(); ++index) {
            if (lines[index].text != texts[index] || index >= limits::pictureSide - 1)
                lines[index] = readTypedLine(texts[index], index == limits::pictureSide);
        }
    }
    m_draft = draft;
}

QString TypedClues::text(Line line) const
{
    return line.index < count(line.axis) ? along(line.axis)[line.index].text : QString();
}

int TypedClues::total(Axis axis) const
{
    int sum = 0;
    for (const TypedLine &line : along(axis))
        sum += line.total;
    return sum;
}

QString TypedClues::letters() const
{
    std::uint32_t inks = 0;
    for (const Axis axis : axes) {
        for (const TypedLine &line : along(axis))
            inks |= line.inks;
    }
    QString letters;
    for (Ink ink = 1; ink <= limits::inks; ++ink) {
        if ((inks >> ink & 1) != 0)
            letters += inkLetter(ink);
    }
    return letters.isEmpty() ? inkLetter(1) : letters;
}

bool TypedClues::isReadable() const
{
    return !size().isEmpty() && std::ranges::all_of(axes, [this](Axis axis) {
        return std::ranges::all_of(along(axis), [](const TypedLine &line) { return line.clue.has_value(); });
    });
}

Clues TypedClues::clues() const
{
    Clues clues;
    for (const Axis axis : axes) {
        for (const TypedLine &line : along(axis))
            clues.along(axis).push_back(line.clue.value_or(Clue()));
    }
    const QString used = letters();
    for (const Given given : m_draft.givens) {
        if (QRect({}, size()).contains(given.cell.point())
            && (given.ink == backgroundInk || used.contains(inkLetter(given.ink))))
            clues.givens.push_back(given);
    }
    return clues;
}

Palette TypedClues::palette() const
{
    const QString used = letters();
    Palette palette{.inks = {}};
    for (Ink ink = 1; palette.inks.size() <= used.back().unicode() - u'a'; ++ink) {
        const int index = std::max(0, static_cast<int>(used.indexOf(inkLetter(ink))));
        palette.inks << m_draft.colors.value(inkLetter(ink), formats::lists::colorOfLetter(used, index));
    }
    return palette;
}

Puzzle TypedClues::puzzle() const
{
    Puzzle puzzle{.clues = clues(), .palette = {.inks = {}}, .metadata = {.title = m_draft.title.trimmed()}};
    Givens givens = std::exchange(puzzle.clues.givens, {});
    const QString used = formats::lists::compactInks(puzzle.clues);
    for (Given &given : givens) {
        if (given.ink != backgroundInk)
            given.ink = static_cast<Ink>(used.indexOf(inkLetter(given.ink)) + 1);
    }
    puzzle.clues.givens = std::move(givens);
    const Palette byLetter = palette();
    for (const QChar letter : used)
        puzzle.palette.inks << byLetter.inks[letter.unicode() - u'a'];
    return puzzle;
}

std::optional<Clue> typedClue(QStringView text)
{
    if (text.trimmed().isEmpty())
        return Clue();
    const auto clues = formats::lists::numbersOf(text);
    return clues && clues->size() == 1 ? std::optional(formats::lists::withoutZeros(clues->front()))
                                       : std::nullopt;
}

QStringList typedLines(const QString &list)
{
    QStringList lines;
    for (qsizetype start = 0; start < list.size();) {
        qsizetype end = lines.size() < limits::pictureSide ? list.indexOf(u'\n', start) : -1;
        end = end < 0 ? list.size() : end;
        lines << list.sliced(start, end - start);
        start = end + 1;
    }
    return lines;
}

ClueDraft withLines(ClueDraft draft, Line first, const QStringList &texts)
{
    changeLines(draft, first.axis, [&](QStringList &lines) {
        lines.resize(std::max(lines.size(), first.index + texts.size()));
        std::ranges::copy(texts, lines.begin() + first.index);
    });
    return draft;
}

ClueDraft withBlankLine(ClueDraft draft, Line line)
{
    changeLines(draft, line.axis, [&](QStringList &lines) {
        lines.insert(std::min<qsizetype>(line.index, lines.size()), QString());
    });
    shiftGivens(draft.givens, line, 1);
    return draft;
}

ClueDraft withoutLine(ClueDraft draft, Line line)
{
    changeLines(draft, line.axis, [&](QStringList &lines) {
        if (line.index < lines.size())
            lines.removeAt(line.index);
    });
    std::erase_if(draft.givens, [&](Given given) { return lineThrough(given.cell, line.axis) == line; });
    shiftGivens(draft.givens, line, -1);
    return draft;
}

ClueDraft transposed(ClueDraft draft)
{
    std::swap(draft.lists[0], draft.lists[1]);
    for (Given &given : draft.givens)
        std::swap(given.cell.row, given.cell.column);
    std::ranges::sort(draft.givens);
    return draft;
}

ClueDraft withGiven(ClueDraft draft, Cell cell, std::optional<Ink> ink)
{
    std::erase_if(draft.givens, [&](Given given) { return given.cell == cell; });
    if (ink)
        draft.givens.insert(std::ranges::lower_bound(draft.givens, cell, {}, &Given::cell), {cell, *ink});
    return draft;
}

} // namespace gridwright
