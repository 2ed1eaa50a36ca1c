#include "model/nonogram/editing/pasted_clues.h"

#include "model/nonogram/editing/typed_clues.h"
#include "model/nonogram/formats/reading.h"

namespace gridwright {

namespace {

/// As the rows and the columns of one puzzle do, typo and all.
bool nearlyAgree(int rows, int columns)
{
    return rows > 0 && std::abs(rows - columns) <= std::max(rows, columns) / 5;
}

bool holdsNoDigit(const QString &line)
{
    return std::ranges::none_of(line, [](QChar each) { return each.isDigit(); }) && line.trimmed() != u"-";
}

std::optional<ClueDraft> readAsFile(const QString &text, const QStringList &lines)
{
    const Result<PuzzleFile> file = readPuzzles(text.toUtf8());
    if (!file || file->puzzles.empty())
        return std::nullopt;
    const Puzzle &puzzle = file->puzzles.front();
    // One list of bare numbers may pass for a picture, or happen to add up in two halves.
    const bool isBare =
        std::ranges::all_of(lines, [](const QString &line) { return typedClue(line).has_value(); });
    if (isBare
        && (puzzle.picture || lines.size() == puzzle.size().width() + puzzle.size().height()
            || !nearlyAgree(totalOf(puzzle.clues.rows), totalOf(puzzle.clues.columns))))
        return std::nullopt;
    return draftOf(puzzle);
}

/// The readers refuse a puzzle with a faulty line, which is just what the sheet is for.
std::optional<ClueDraft> readAsTwoLists(const QStringList &lines)
{
    const auto first = std::ranges::find_if_not(lines, holdsNoDigit);
    const auto gap = std::find_if(first, lines.end(), holdsNoDigit);
    const auto second = std::find_if_not(gap, lines.end(), holdsNoDigit);
    const ClueDraft draft{
        {QStringList(first, gap).join(u'\n'), QStringList(second, lines.end()).join(u'\n')}};
    const TypedClues typed(draft);
    if (std::any_of(second, lines.end(), holdsNoDigit)
        || !nearlyAgree(typed.total(Axis::Row), typed.total(Axis::Column)))
        return std::nullopt;
    return lines.first().startsWith(u"col", Qt::CaseInsensitive) ? transposed(draft) : draft;
}

} // namespace

ClueDraft withPastedText(const ClueDraft &draft, Line line, const QString &text)
{
    QStringList lines = typedLines(oneClueALine(text));
    std::optional<ClueDraft> whole = readAsFile(text, lines);
    if (!whole)
        whole = readAsTwoLists(lines);
    if (whole) {
        whole->source = draft.source;
        if (!draft.title.isEmpty())
            whole->title = draft.title;
        return *whole;
    }
    if (lines.value(0).trimmed().endsWith(u':') && holdsNoDigit(lines.first()))
        lines.removeFirst();
    return withLines(draft, line, lines);
}

} // namespace gridwright
