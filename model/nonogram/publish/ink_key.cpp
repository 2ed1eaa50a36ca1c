#include "model/nonogram/publish/ink_key.h"

#include "model/base/tr.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/puzzle/look_alikes.h"
#include "model/nonogram/puzzle/used_inks.h"

namespace gridwright::print {

namespace {

constexpr double minItemWidth = 29 * mm;
constexpr double maxItemWidth = 60 * mm;
constexpr double itemHeight = 6 * mm;
constexpr double swatchSide = 4.2 * mm;
constexpr double labelIndent = swatchSide + 1.2 * mm;
constexpr TextStyle keyStyle{.size = 3 * mm, .color = mutedText};

std::set<Ink> keyedInks(const Puzzle &puzzle)
{
    return puzzle.palette.inkCount() == 1 ? std::set<Ink>() : usedInks(puzzle.clues);
}

/// Wide enough for the longest name, within reason.
double keyItemWidth(const Lettering &lettering, const Puzzle &puzzle, double width)
{
    double widest = minItemWidth;
    for (const auto &each : inkLabels(puzzle, true))
        widest = std::max(widest, labelIndent + lettering.widthOf(each.second, keyStyle) + 2 * mm);
    return std::min(widest, std::clamp(width, minItemWidth, maxItemWidth));
}

/// With its place among the inks that have the same name.
QString shadeName(const Palette &palette, const std::set<Ink> &inks, Ink ink)
{
    QString name = colorName(palette.color(ink));
    const auto rank = [&](Ink each) { return std::pair(brightness(palette.color(each).rgb()), each); };
    int darker = 0;
    int lighter = 0;
    for (const Ink other : inks) {
        if (other != ink && colorName(palette.color(other)) == name)
            ++(rank(other) < rank(ink) ? darker : lighter);
    }
    if (darker + lighter == 0)
        return name;
    return darker == 0    ? Tr::tr("%1, darkest").arg(name)
           : lighter == 0 ? Tr::tr("%1, lightest").arg(name)
                          : Tr::tr("%1, shade %2").arg(name).arg(darker + 1);
}

auto greysOf(const Palette &palette, const std::set<Ink> &inks)
{
    constexpr int lightest = 220;
    constexpr int clearStep = 90;
    std::multimap<int, Ink> byGrey;
    for (const Ink ink : inks)
        byGrey.emplace(qGray(palette.color(ink).rgb()) * lightest / 255, ink);
    int lighter = static_cast<int>(inks.size());
    const int step = std::min(clearStep, lightest / std::max(1, lighter - 1));
    decltype(InkStyle::greys) greys{};
    for (int grey = -step; const auto &[natural, ink] : byGrey) {
        grey = std::min(std::max(natural, grey + step), lightest - --lighter * step);
        greys[ink] = static_cast<std::uint8_t>(grey);
    }
    return greys;
}

} // namespace

InkStyle InkStyle::of(const Puzzle &puzzle, bool blackAndWhite)
{
    const std::set<Ink> inks = keyedInks(puzzle);
    const bool hasTwins = std::ranges::any_of(lookAlikes(puzzle.palette), [&](const LookAlike &pair) {
        return pair.vision != Vision::Greyscale && inks.contains(pair.first) && inks.contains(pair.second);
    });
    return {!blackAndWhite, !inks.empty() && (blackAndWhite || hasTwins), greysOf(puzzle.palette, inks)};
}

std::map<Ink, QString> inkLabels(const Puzzle &puzzle, bool blackAndWhite)
{
    const std::set<Ink> inks = keyedInks(puzzle);
    std::map<Ink, QString> labels;
    for (const Ink ink : inks) {
        const QString color = shadeName(puzzle.palette, inks, ink);
        const QString name = puzzle.palette.names.value(ink, color);
        // Without a coloured swatch, a name such as "Roof" would not say which pencil to take.
        labels[ink] = blackAndWhite && !name.contains(color, Qt::CaseInsensitive)
                          ? Tr::tr("%1 (%2)").arg(name, color)
                          : name;
    }
    return labels;
}

double inkKeyHeight(const Lettering &lettering, const Puzzle &puzzle, double width)
{
    const int perRow = timesWithin(width, keyItemWidth(lettering, puzzle, width));
    return itemHeight * dividedUp(std::ssize(keyedInks(puzzle)), perRow);
}

void drawInkKey(PagePainter &painter, const QRectF &box, const Puzzle &puzzle, InkStyle style)
{
    const std::map<Ink, QString> inks = inkLabels(puzzle, !style.colored);
    const double itemWidth = keyItemWidth(painter.lettering(), puzzle, box.width());
    const int perRow = std::min(timesWithin(box.width(), itemWidth), static_cast<int>(inks.size()));
    const QPointF origin(box.center().x() - perRow * itemWidth / 2, box.top() + itemHeight - swatchSide);
    for (int index = 0; const auto &[ink, label] : inks) {
        const QColor color = puzzle.palette.color(ink);
        const int row = index / perRow;
        const QRectF swatch(origin + QPointF(index % perRow * itemWidth, row * itemHeight),
                            QSizeF(swatchSide, swatchSide));
        painter.setPen(QPen(Qt::black, thinnestLine));
        painter.setBrush(style.colored ? QBrush(color) : QBrush());
        painter.drawRect(swatch);
        if (style.lettered)
            painter.drawFigure(
                swatch, inkLetter(ink),
                {.weight = QFont::Bold, .color = style.colored ? readableOn(color) : Qt::black});
        painter.drawLabel(swatch.adjusted(labelIndent, 0, itemWidth - swatchSide, 0), label, keyStyle);
        ++index;
    }
}

} // namespace gridwright::print
