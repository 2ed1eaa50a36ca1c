// Turning the layouts and matrices of clue lists and of JSON into puzzles.

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/ink_table.h"
#include "model/nonogram/formats/lists/lists.h"
#include "model/nonogram/puzzle/used_inks.h"

namespace gridwright::formats::lists {

QString compactInks(Clues &clues)
{
    std::array<Ink, limits::inks + 1> compact{};
    QString letters;
    for (const Ink ink : usedInks(clues)) {
        letters += inkLetter(ink);
        compact.at(ink) = static_cast<Ink>(letters.size());
    }
    renumberInks(clues, compact);
    return letters.isEmpty() ? QString(inkLetter(1)) : letters;
}

QColor colorOfLetter(const QString &letters, int index)
{
    // Letters that skip some of the alphabet are most likely the initials of colours.
    static const QHash<QChar, QColor> byInitial{{u'b', 0x1f62d8}, {u'c', 0x19b5c9}, {u'g', 0x2e9e44},
                                                {u'k', 0x000000}, {u'm', 0xc935b4}, {u'o', 0xf08019},
                                                {u'p', 0x7d42b8}, {u'r', 0xd32424}, {u'y', 0xf2c718}};
    const bool skips = letters.back() != inkLetter(static_cast<Ink>(letters.size()));
    return skips && byInitial.contains(letters[index]) ? byInitial[letters[index]] : defaultInkColor(index);
}

Result<> addLayout(Layout layout, QSize sides, RawPuzzle draft, FileBuilder &file)
{
    const QSize size = layout.clues.size();
    if (!layout.order.isStated && size != size.transposed()) {
        if (sides == size.transposed())
            std::swap(layout.clues.rows, layout.clues.columns);
        layout.order.isStated = sides == layout.clues.size();
    }
    draft.doubt = layout.report.doubt;
    for (const int stated : {sides.width(), sides.height()}) {
        // A number that is far off is something else, such as pixels.
        const int off = std::min(std::abs(stated - size.width()), std::abs(stated - size.height()));
        const bool differs = !sides.isEmpty() && sides != size && sides != size.transposed();
        if (stated > 0 && off <= 2 && (off > 0 || differs) && !draft.doubt) {
            draft.doubt = {
                Tr::tr("the file has clues for %1 × %2 cells, which is not the size that it states")
                    .arg(size.width())
                    .arg(size.height()),
                draft.line};
        }
    }
    if (layout.report.guesses.testFlag(Guess::MissingClues))
        draft.warnings << missingClues(draft.line);
    if (layout.blankEdge && sides != layout.clues.size())
        draft.warnings << blankLineWarning(layout.blankEdge->line.number);
    const QString letters = compactInks(layout.clues);
    for (Given &given : draft.givens) {
        const qsizetype index = given.ink == backgroundInk ? -1 : letters.indexOf(inkLetter(given.ink));
        if ((given.ink != backgroundInk && index < 0)
            || !QRect({}, layout.clues.size()).contains(given.cell.point()))
            return file.add(Problem{Tr::tr("a given cell does not fit the clues"), draft.line});
        given.ink = static_cast<Ink>(index + 1);
    }
    const QList<QColor> stated =
        draft.palette == Palette() && letters != u"a" ? QList<QColor>() : draft.palette.inks;
    draft.palette.inks.clear();
    for (int index = 0; index < letters.size(); ++index) {
        const QColor color = stated.value(letters[index].unicode() - u'a');
        draft.palette.inks << (color.isValid() ? color : colorOfLetter(letters, index));
    }
    draft.order = layout.order;
    draft.guesses = layout.report.guesses;
    draft.clues = std::move(layout.clues);
    return file.add(std::move(draft));
}

std::optional<RawPuzzle> pictureOfMatrix(Items rows, bool inColor)
{
    const QSize size(rows.empty() ? 0 : static_cast<int>(rows.front().numbers.size()),
                     static_cast<int>(rows.size()));
    if (!checkSize(size, 0))
        return std::nullopt;
    RawPuzzle draft{.picture = Picture(size), .line = rows.front().line.number};
    for (int row = 0; const Item &item : rows) {
        const auto isInk = [inColor](Run run) {
            return run.ink == 1 && run.length <= (inColor ? limits::inks : 1);
        };
        if (std::ssize(item.numbers) != size.width() || !std::ranges::all_of(item.numbers, isInk))
            return std::nullopt;
        std::ranges::transform(item.numbers, draft.picture->row(row++).begin(),
                               [](Run run) { return static_cast<Ink>(run.length); });
    }
    for (const Ink highest = std::ranges::max(draft.picture->values()); draft.palette.inkCount() < highest;)
        draft.palette.inks << defaultInkColor(draft.palette.inkCount());
    return draft;
}

Problem notAClue(const TextLine &found)
{
    QStringView rest = found.text;
    for (QStringView word; !(word = takeWord(rest, u",.;[]()\"'")).isEmpty();) {
        if (word == u"?" || word == u"null" || word == u"None")
            return blotRefusal(found.number);
    }
    return {Tr::tr("found “%1”; expected the lengths of runs").arg(excerpt(found.text)), found.number};
}

} // namespace gridwright::formats::lists
