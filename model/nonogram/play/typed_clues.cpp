#include "model/nonogram/play/typed_clues.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/lists/lists.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/solver/contradictions.h"

namespace gridwright {

namespace lists = formats::lists;

namespace {

/// A line may hold several clues, of which the first has this `number`.
Problem faultIn(QStringView line, int number)
{
    for (QStringView rest = line; !rest.isEmpty(); ++number) {
        const QChar *const end =
            std::ranges::find_if(rest, [](QChar each) { return each == u'/' || each == u';'; });
        line = QStringView(rest.begin(), end).trimmed();
        if (end == rest.end() || (!line.isEmpty() && !lists::numbersOf(line)))
            break;
        rest = {end + 1, rest.end()};
    }
    return {Tr::tr("Expected numbers up to %1, but found “%2”.")
                .arg(QString::number(limits::pictureSide), excerpt(line)),
            number};
}

/// One list alone may happen to add up in two halves, but then nothing separates them.
bool isOneList(const QString &text, QSize size)
{
    const lists::Outline outline = lists::outlineOf(QStringView(text).trimmed());
    return std::ssize(outline) == size.width() + size.height()
           && std::ranges::count(outline, lists::Item::Kind::Numbers, &lists::Item::kind)
                  == std::ssize(outline);
}

} // namespace

Result<std::vector<Clue>> parseClueList(QStringView text)
{
    std::vector<Clue> clues;
    for (const lists::Item &item : lists::outlineOf(text.trimmed())) {
        const int number = static_cast<int>(clues.size()) + 1;
        const bool isHeading = item.label.kind == lists::Label::Kind::Lines;
        if (item.kind == lists::Item::Kind::Numbers || item.kind == lists::Item::Kind::Blank)
            clues.push_back(item.numbers);
        else if (!item.text.isEmpty() && !isHeading)
            return faultIn(item.text, number);
        if (std::ssize(clues) > limits::pictureSide)
            return Problem{Tr::tr("A puzzle can have at most %1 lines each way.").arg(limits::pictureSide),
                           number};
    }
    return clues;
}

Result<TypedClues> combineClueLists(const Clues &typed)
{
    if (typed.size().isEmpty())
        return Problem{Tr::tr("Type or paste the clues of the rows and of the columns.")};
    const auto itemsOf = [](const std::vector<Clue> &lines) {
        lists::Outline items;
        for (const Clue &numbers : lines)
            items.push_back({lists::Item::Kind::Numbers, 0, numbers});
        return items;
    };
    const std::vector<lists::Layout> layouts = lists::layoutsOf(itemsOf(typed.rows), itemsOf(typed.columns));
    lists::Layout layout = lists::soundLayout(layouts, Stop()).value_or(layouts.front());
    const std::optional<QString> contradiction = countingContradiction(layout.clues);
    const QString letters = lists::compactInks(layout.clues);
    return TypedClues{std::move(layout.clues), letters, layout.hasCounts, contradiction};
}

QColor suggestedColor(const TypedClues &typed, int index)
{
    return lists::colorOfLetter(typed.letters, index);
}

std::optional<ClueDraft> draftOfPastedClues(const QString &text)
{
    constexpr qsizetype longest = 1 << 18; // It runs while the user waits.
    const Result<PuzzleFile> file =
        text.size() > longest ? Problem{} : readPuzzles(text.toUtf8(), {}, Format::Lists);
    if (!file || !isPlausible(*file) || isOneList(text, file->puzzles.front().size()))
        return std::nullopt;
    const Puzzle &puzzle = file->puzzles.front();
    const ClueStyle style{.inkLetters = puzzle.palette.inkCount() > 1};
    ClueDraft draft{
        {formats::clueLines(puzzle.clues.rows, style), formats::clueLines(puzzle.clues.columns, style)},
        puzzle.metadata.title};
    for (Ink ink = 1; style.inkLetters && ink <= puzzle.palette.inkCount(); ++ink)
        draft.colors.insert(inkLetter(ink), puzzle.palette.color(ink));
    return draft;
}

} // namespace gridwright
