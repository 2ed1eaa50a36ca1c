#include "widgets/blocks/board/rival_tags.h"

#include "model/base/tr.h"

#include <QPainter>

namespace gridwright {

namespace {

void paintTag(QPainter &painter, const QRectF &box, const QString &text, std::size_t rank)
{
    const double radius = painter.font().pixelSize() * 0.6;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(rivalColor(rank));
    painter.drawRoundedRect(box, radius, radius);
    painter.drawText(box, Qt::AlignCenter, text);
}

void useTagFont(QPainter &painter, double pixels)
{
    // By its real name, since SVG does not know Qt's aliases.
    QFont font(QFontInfo(painter.font()).family());
    font.setBold(true);
    font.setPixelSize(qRound(pixels));
    painter.setFont(font);
}

double areaOf(const QRectF &rect)
{
    return rect.width() * rect.height();
}

} // namespace

QColor rivalColor(std::size_t rank)
{
    return rank == 0 ? QColor(0x14161c) : QColor(0x00606b);
}

void paintRivalNumbers(QPainter &painter, const GridGeometry &geometry, std::span<const Rival> rivals)
{
    const double side = std::clamp(geometry.cellSize * 0.36, 15.0, 34.0);
    painter.save();
    useTagFont(painter, side * 0.7);
    for (std::size_t rank = 0; rank < rivals.size(); ++rank) {
        const QPointF corner = geometry.rectOf(rivals[rank].group.anchor).topRight();
        paintTag(painter, {corner - QPointF(0.75, 0.25) * side, QSizeF(side, side)},
                 QString::number(rank + 1), rank);
    }
    painter.restore();
}

void paintRivalTags(QPainter &painter, const GridGeometry &geometry, std::span<const Rival> rivals,
                    bool isRaw)
{
    const QRectF board = geometry.rectOf(geometry.area());
    const int origin = isRaw ? 0 : 1;
    painter.save();
    useTagFont(painter, std::clamp(board.width() / 42, 11.0, 24.0));
    QRectF earlier;
    for (std::size_t rank = 0; rank < rivals.size(); ++rank) {
        const Group &group = rivals[rank].group;
        const QString text =
            Tr::tr("Group %1: size %2\n%n rainbow(s), anchor %3, %4", nullptr, group.rainbows)
                .arg(rank + 1)
                .arg(group.size)
                .arg(group.anchor.row + origin)
                .arg(group.anchor.column + origin);
        const QSizeF size = QFontMetricsF(painter.font()).size(0, text) + QSizeF(14, 6);
        const QRectF around = geometry.rectOf(rivals[rank].patch.area).adjusted(-5, -5, 5, 5);
        const QPointF middle = around.center() - QPointF(size.width(), size.height()) / 2;
        const auto onBoard = [&](double x, double y) {
            return QRectF({std::max(board.left(), std::min(x, board.right() - size.width())),
                           std::max(board.top(), std::min(y, board.bottom() - size.height()))},
                          size);
        };
        const auto hiddenBy = [&](const QRectF &box) {
            double hidden = 100 * areaOf(box & earlier);
            forEachCell(geometry.cellsIn(box), [&](Cell cell) {
                for (const Rival &rival : rivals)
                    hidden += rival.patch.contains(cell) * (cell == rival.group.anchor ? 5 : 1)
                              * areaOf(box & geometry.rectOf(cell));
            });
            return hidden;
        };
        earlier = std::ranges::min({onBoard(middle.x(), around.top() - size.height()),
                                    onBoard(middle.x(), around.bottom()), onBoard(around.right(), middle.y()),
                                    onBoard(around.left() - size.width(), middle.y())},
                                   {}, hiddenBy);
        paintTag(painter, earlier, text, rank);
    }
    painter.restore();
}

} // namespace gridwright
