#include "widgets/blocks/board/position_image.h"

#include "widgets/blocks/board/board_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QPalette>
#include <QSvgGenerator>

namespace gridwright {

namespace {

constexpr int margin = 36;

void paintPosition(QPainter &painter, const Position &position, const GridGeometry &geometry, QSize size)
{
    const QPalette palette(Qt::black, Qt::white, Qt::white, Qt::gray, Qt::gray, Qt::black, Qt::white,
                           Qt::white, Qt::white);
    painter.fillRect(QRect({}, size), Qt::white);
    BlockSprites unused;
    BoardPainter board(painter, geometry, geometry.area(), unused, palette);
    board.shapes(position.blocks, position.isRaw);
    board.rivals(rivalsOn(position.blocks, position.rivals), RivalLabels::Full, position.isRaw);

    QFont font(QFontInfo(painter.font()).family());
    font.setPixelSize(14);
    painter.setFont(font);
    painter.setPen(Qt::darkGray);
    const int interval = geometry.cellSize < 24 ? 5 : 1;
    for (int index = 0; index < geometry.size.width(); ++index) {
        const int number = index + (position.isRaw ? 0 : 1);
        if (number % interval != 0)
            continue;
        const double middle = geometry.rectOf(Cell{index, index}).center().x();
        painter.drawText(QRectF(middle - margin, 0, 2 * margin, margin - 8),
                         Qt::AlignHCenter | Qt::AlignBottom, QString::number(number));
        painter.drawText(QRectF(0, middle - margin, margin - 10, 2 * margin),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
    }
}

} // namespace

Result<QByteArray> positionImage(const Position &position, const QString &fileName)
{
    const int side = position.blocks.width();
    const int cellSize = std::clamp(960 / side, 16, 160);
    const GridGeometry geometry{position.blocks.size(), {margin, margin}, static_cast<double>(cellSize)};
    const QSize size = geometry.size * cellSize + QSize(2 * margin, 2 * margin);

    QBuffer buffer;
    if (fileName.endsWith(u".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle({});
        svg.setDescription({});
        QPainter painter(&svg);
        paintPosition(painter, position, geometry, size);
    } else {
        QImage image(size, QImage::Format_RGB32);
        QPainter painter(&image);
        paintPosition(painter, position, geometry, size);
        painter.end();
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace gridwright
