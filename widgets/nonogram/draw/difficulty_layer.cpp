#include "widgets/nonogram/draw/difficulty_layer.h"

#include "model/nonogram/hints/wording.h"
#include "model/nonogram/puzzle/palette.h"
#include "widgets/controls/icons.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/nonogram/play/mark_painter.h"

#include <QPainter>

namespace gridwright {

namespace {

constexpr QColor guessColor(0x9a, 0xa0, 0xa6);
/// Where cells are too small for a disc, the heat is a tint through which the picture shows.
constexpr double smallestDiscCell = 8;
constexpr double smallestDigitCell = 18;
constexpr int heatAlpha = 120;

QColor colorOf(const std::optional<DifficultyMap::Entry> &entry)
{
    return entry ? DifficultyLayer::heatColor(entry->lateness) : guessColor;
}

void paintDiamond(QPainter &painter, QPointF centre, double radius)
{
    const QPolygonF diamond =
        QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(centre);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 4.5));
    painter.drawPolygon(diamond);
    painter.setPen(QPen(Qt::black, 2));
    painter.drawPolygon(diamond);
}

} // namespace

void DifficultyLayer::setClues(Clues clues)
{
    clear();
    m_runner.start(
        [clues = std::move(clues)](const JobRunner::Context &context) {
            return difficultyMapOf(clues, context.stop.within(walkthroughPatience), context.progress);
        },
        [this](DifficultyMap map) {
            m_map = std::move(map);
            emit changed();
        });
}

void DifficultyLayer::clear()
{
    m_runner.cancel();
    if (std::exchange(m_map, std::nullopt))
        emit changed();
}

QString DifficultyLayer::describe(Cell cell) const
{
    if (!m_map || !m_map->cells.contains(cell))
        return {};
    const auto &entry = m_map->cells[cell];
    if (!entry)
        return unfoundText();
    return tr("%1, once %2% of the cells are solved")
        .arg(reasoningName(entry->reasoning))
        .arg(qRound(100 * entry->lateness));
}

QString DifficultyLayer::unfoundText() const
{
    return m_map && m_map->ending == Ending::Stopped ? tr("Not found in time") : tr("Needs a guess");
}

void DifficultyLayer::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    if (!m_map || m_map->cells.size() != geometry.size)
        return;
    if (geometry.cellSize < smallestDiscCell) {
        paintCellColors(painter, geometry, cells, [this](Cell cell) {
            return qPremultiply(withAlpha(colorOf(m_map->cells[cell]), heatAlpha).rgba());
        });
    } else {
        // The discs leave most of each cell to its ink.
        const double radius = 0.27 * geometry.cellSize;
        painter.setRenderHint(QPainter::Antialiasing);
        forEachCell(cells, [&](Cell cell) {
            const auto &entry = m_map->cells[cell];
            const QRectF rect = geometry.rectOf(cell).translated(0.5, 0.5);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colorOf(entry));
            painter.drawEllipse(rect.center(), radius, radius);
            if (geometry.cellSize >= smallestDigitCell)
                paintLabel(painter, rect, symbolOf(entry ? std::optional(entry->reasoning) : std::nullopt),
                           readableOn(colorOf(entry)), std::clamp(geometry.cellSize * 0.4, 8.0, 16.0));
        });
    }
    for (const Cell cell : m_map->bottlenecks)
        paintDiamond(painter, geometry.rectOf(cell).center(), std::max(geometry.cellSize / 2, 6.0));
}

QColor DifficultyLayer::heatColor(float lateness)
{
    constexpr std::array<QColor, 4> stops{QColor(0xff, 0xf4, 0xb8), QColor(0xfb, 0xab, 0x55),
                                          QColor(0xd0, 0x45, 0x52), QColor(0x4d, 0x1a, 0x6b)};
    const double place = std::clamp<double>(lateness, 0, 1) * (stops.size() - 1);
    const auto lower = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blended(stops[lower], stops[lower + 1], place - static_cast<double>(lower));
}

QString DifficultyLayer::symbolOf(std::optional<Reasoning> reasoning)
{
    return reasoning ? QString::number(static_cast<int>(*reasoning) + 1) : QStringLiteral("?");
}

} // namespace gridwright
