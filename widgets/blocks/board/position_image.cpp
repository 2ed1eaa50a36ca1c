#include "widgets/blocks/board/position_image.h"

#include "widgets/blocks/board/group_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QPalette>
#include <QSvgGenerator>

namespace gridwright {

namespace {

constexpr int margin = 48;

void paintPosition(QPainter &painter, const ShownPosition &position, const GridGeometry &geometry, QSize size)
{
    const QPalette palette(Qt::black, Qt::white, Qt::white, Qt::gray, Qt::gray, Qt::black, Qt::white,
                           Qt::white, Qt::white);
    painter.fillRect(QRect({}, size), Qt::white);
    // By its real name, since SVG does not know Qt's aliases.
    QFont font(QFontInfo(painter.font()).family());
    font.setPixelSize(16);
    painter.setFont(font);

    BlockSprites sprites;
    sprites.setRaw(position.isRaw);
    BoardPainter board(painter, geometry, geometry.area(), sprites, palette);
    board.useShapes();
    board.still(position.blocks);
    GroupPainter groups(board, position.blocks, palette);
    groups.spotlight(position.spotlight);
    groups.letters(position.spotlight);

    painter.setPen(Qt::black);
    painter.drawText(QRect(0, size.height() - margin, size.width(), margin),
                     Qt::AlignCenter | Qt::TextWordWrap, position.caption);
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

Result<QByteArray> positionImage(const ShownPosition &position, const QString &fileName)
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
