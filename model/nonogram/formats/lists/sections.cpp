#include "model/nonogram/formats/lists/sections.h"

#include <set>

namespace gridwright::formats::lists {

namespace {

using Sections = std::span<const Section>;

Items itemsOf(Sections sections)
{
    return {sections.front().items.begin(), sections.back().items.end()};
}

qsizetype clueCount(Items items)
{
    return std::ranges::count_if(items, &Item::isNumbers);
}

bool isSound(const std::optional<Stretch> &stretch)
{
    return stretch && stretch->layout.report.fit == ReadingReport::Fit::Sound;
}

/// Both start with a heading. Comments may cut a list into sections, but the sections after its first may
/// also be no part of it.
std::optional<Stretch> headedStretch(Sections first, Sections second, Guesses guesses,
                                     ReadingChecker &checker)
{
    const Label one = first.front().label;
    const Label other = second.front().label;
    if (one.kind != Label::Kind::Lines || other.kind != Label::Kind::Lines
        || (one.axis == other.axis && one.isSure == other.isSure))
        return std::nullopt;
    const bool rowsFirst = one.isSure || !other.isSure ? one.axis == Axis::Row : other.axis == Axis::Column;
    const auto stretchOf = [&](Sections before, Sections after) -> std::optional<Stretch> {
        std::optional<Layout> layout = bestLayout(itemsOf(rowsFirst ? before : after),
                                                  itemsOf(rowsFirst ? after : before), guesses, checker);
        if (!layout)
            return std::nullopt;
        layout->order.isStated = one.isSure || other.isSure;
        layout->leftOver = {itemsOf(before).end(), after.front().items.begin()};
        return Stretch{*std::move(layout), {before.front().items.begin(), after.back().items.end()}};
    };
    std::optional<Stretch> whole = stretchOf(first, second);
    if (isSound(whole) || first.size() + second.size() == 2)
        return whole;
    std::optional<Stretch> starts = stretchOf(first.first(1), second.first(1));
    return isSound(starts) ? starts : whole;
}

std::optional<Stretch> unheadedStretch(Sections sections, Guesses guesses, ReadingChecker &checker)
{
    const Items items = itemsOf(sections);
    const bool isOneList = sections.size() == 1 && items.front().kind == Item::Kind::List;
    std::optional<Layout> layout = isOneList ? std::nullopt : bestLayout(items, guesses, checker);
    if (!layout)
        return std::nullopt;
    // One heading is enough, if it says nothing else and stands over just the second list.
    const Section &last = sections.back();
    if (sections.size() > 1 && last.label.namesLines() && last.label.isBare
        && clueCount(last.items) == layout->clues.size().width()) {
        layout->order.isStated = true;
        if (last.label.axis == Axis::Row)
            std::swap(layout->clues.rows, layout->clues.columns);
    }
    return Stretch{*std::move(layout), items};
}

} // namespace

std::vector<Section> sectionsOf(const Outline &outline, Comments comments)
{
    // A comment that mentions rows is no heading if the rows have a plain one, or are being listed already.
    std::set<Axis> headed;
    for (const Item &item : outline) {
        if (item.label.namesLines() && !isComment(item.line.text))
            headed.insert(item.label.axis);
    }
    std::optional<Axis> listing;
    const auto isRemark = [&](const Item &item) {
        return comments == Comments::MayBeRemarks && isComment(item.line.text)
               && item.label.kind == Label::Kind::Lines
               && (headed.contains(item.label.axis) || listing == item.label.axis);
    };
    std::vector<Section> sections;
    Label label;
    for (auto at = outline.begin(); at != outline.end();) {
        if (at->kind == Item::Kind::Text || at->kind == Item::Kind::Faulty) {
            // A heading holds across the comments below it.
            if (at->label.kind != Label::Kind::Other && !isRemark(*at))
                label = at->kind == Item::Kind::Text ? at->label : Label();
            ++at;
            continue;
        }
        const Item::Kind ending = at->kind == Item::Kind::List ? Item::Kind::Divider : Item::Kind::Text;
        const auto end =
            std::find_if(at + 1, outline.end(), [ending](const Item &item) { return item.kind >= ending; });
        if (clueCount({at, end}) > 0) {
            if (label.kind != Label::Kind::Other)
                listing = label.namesLines() ? std::optional(label.axis) : std::nullopt;
            sections.push_back({{at, end}, std::exchange(label, {})});
        }
        at = end;
    }
    return sections;
}

std::vector<Stretch> headedStretches(Sections sections, Guesses guesses, ReadingChecker &checker)
{
    std::vector<Sections> lists;
    for (const Section &section : sections) {
        if (section.label.kind != Label::Kind::Other)
            lists.emplace_back(&section, 1);
        else if (!lists.empty())
            lists.back() = {lists.back().data(), lists.back().size() + 1};
    }
    std::vector<Stretch> found;
    for (std::size_t index = 0; index + 1 < lists.size() && !checker.stop().cancelled(); ++index) {
        std::optional<Stretch> stretch = headedStretch(lists[index], lists[index + 1], guesses, checker);
        // One number under “rows” may be how many there are.
        const Items first = trimmed(itemsOf(lists[index]));
        const bool mayBeSize = first.size() == 1 && first.front().numbers.size() == 1 && lists.size() > 2;
        const bool isSquareSize = mayBeSize && stretch && stretch->layout.report.used == 2;
        if (stretch && !isSquareSize && (isSound(stretch) || !mayBeSize)) {
            found.push_back(*std::move(stretch));
            ++index;
        }
    }
    return found;
}

std::vector<Stretch> separateStretches(Sections sections, Guesses guesses, ReadingChecker &checker)
{
    constexpr std::size_t mostSections = 3; // A size and two lists. More might add up by chance.
    std::vector<Stretch> found;
    std::vector<Stretch> faulty;
    const bool isAmongOthers = sections.size() > mostSections;
    while (!sections.empty() && !checker.stop().cancelled()) {
        const std::optional<Stretch> alone = unheadedStretch(sections.first(1), guesses, checker);
        std::optional<Stretch> stretch = alone;
        std::size_t count = 1;
        while (!isSound(stretch) && count < std::min(mostSections, sections.size()))
            stretch = unheadedStretch(sections.first(++count), guesses, checker);
        // Among other numbers, a single row or column is found by chance.
        if (isSound(stretch) && isAmongOthers
            && std::min(stretch->layout.clues.rows.size(), stretch->layout.clues.columns.size()) == 1)
            stretch.reset();
        if (isSound(stretch))
            found.push_back(*stretch);
        else if (alone)
            faulty.push_back(*alone);
        sections = sections.subspan(isSound(stretch) ? count : 1);
    }
    // A section about as long as a puzzle is one with a mistake in it, and keeps its place in the set.
    std::set<qsizetype> lengths;
    for (const Stretch &each : found)
        lengths.insert({clueCount(each.items) - 1, clueCount(each.items), clueCount(each.items) + 1});
    std::ranges::copy_if(faulty, std::back_inserter(found), [&](const Stretch &each) {
        return each.layout.report.fit == ReadingReport::Fit::Typo && lengths.contains(clueCount(each.items));
    });
    std::ranges::sort(found, {}, [](const Stretch &each) { return each.items.data(); });
    return found;
}

std::vector<Stretch> wholeStretch(Sections sections, Guesses guesses, ReadingChecker &checker)
{
    const std::optional<Stretch> stretch =
        sections.empty() ? std::nullopt : unheadedStretch(sections, guesses, checker);
    return stretch ? std::vector{*stretch} : std::vector<Stretch>();
}

} // namespace gridwright::formats::lists
