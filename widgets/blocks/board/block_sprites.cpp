#include "widgets/blocks/board/block_sprites.h"

#include "model/blocks/editing/board_model.h"
#include "widgets/controls/icons.h"

#include <QPainter>
#include <QPainterPath>

namespace gridwright {

namespace {

// Faces are drawn around the origin, on a cell that is 100 units wide.
constexpr double cellUnits = 100;
constexpr int smallestNumberedSide = 11;

void paintRainbow(QPainter &painter)
{
    constexpr std::array<Block, 4> bands{1, 4, 3, 2};
    constexpr double width = 7.5;
    for (double radius = 33; const Block band : bands) {
        painter.setPen(QPen(blockColor(band), width + 0.4, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(QRectF(-radius, 17 - radius, 2 * radius, 2 * radius), 0, 180 * 16);
        radius -= width;
    }
}

void paintHatching(QPainter &painter, const QPainterPath &tile, double tilt)
{
    // Cut to shape, because SVG would lose a clip.
    QPainterPath lines;
    for (int offset = -100; offset <= 100; offset += 25) {
        lines.moveTo(offset - 70, 70);
        lines.lineTo(offset + 70, -70);
    }
    const QPainterPath stripes = QPainterPathStroker(QPen(Qt::white, 5)).createStroke(lines);
    painter.fillPath(QTransform().rotate(tilt).map(stripes) & tile, QColor(255, 255, 255, 34));
}

void paintNumber(QPainter &painter, Block block, int side)
{
    QFont font;
    font.setPixelSize(side < 24 ? 66 : 48);
    font.setBold(true);
    QPainterPath digit;
    digit.addText(0, 0, font, QString::number(blockNumber(block)));
    const bool isPale = qGray(blockColor(block).rgb()) > 150;
    painter.fillPath(digit.translated(-digit.boundingRect().center()), block == emptyBlock
                                                                           ? QColor(140, 146, 160)
                                                                       : isPale ? QColor(38, 30, 22)
                                                                                : Qt::white);
}

QImage drawSprite(Block block, int side, double tilt, bool isRaw = false)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintBlock(painter, block, image.rect(), isRaw, tilt);
    return image;
}

void paintTile(QPainter &painter, Block block, int side, bool isRaw, double tilt)
{
    const double pixel = cellUnits / side;
    const double half = cellUnits / 2 - std::max(3.5, pixel / 2);
    QPainterPath tile;
    tile.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 17, 17);
    if (block == emptyBlock) {
        painter.fillPath(tile, QColor(120, 128, 148, 30));
        if (isRaw && side >= smallestNumberedSide)
            paintNumber(painter, block, side);
        return;
    }

    const QColor color = blockColor(block);
    const QTransform upright = QTransform().rotate(tilt);
    QLinearGradient light(upright.map(QPointF(0, -half)), upright.map(QPointF(0, half)));
    light.setColorAt(0, blended(color, Qt::white, block == blackBlock ? 0.07 : 0.16));
    light.setColorAt(1, blended(color, Qt::black, 0.08));
    painter.fillPath(tile, light);
    if (side >= smallestNumberedSide)
        painter.strokePath(tile, QPen(blended(color, Qt::black, 0.22), pixel));

    if (block == blackBlock && !isRaw)
        paintHatching(painter, tile, tilt);
    painter.rotate(tilt);
    if (block == rainbowBlock && !isRaw)
        paintRainbow(painter);
    else if (side >= smallestNumberedSide && (isRaw || isColored(block)))
        paintNumber(painter, block, side);
}

} // namespace

void paintBlock(QPainter &painter, Block block, const QRectF &cell, bool isRaw, double tilt)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.scale(cell.width() / cellUnits, cell.width() / cellUnits);
    paintTile(painter, block, qRound(cell.width()), isRaw, tilt);
    painter.restore();
}

QColor trayColor(const QPalette &palette)
{
    // In the dark theme it stays lighter than black blocks.
    return isDark(palette) ? QColor(0x44, 0x4a, 0x58) : blockColor(emptyBlock);
}

void BlockSprites::prepare(int side, double tilt)
{
    if (side == m_side && tilt == m_tilt)
        return;
    m_side = side;
    m_tilt = tilt;
    m_images = {};
}

void BlockSprites::setRaw(bool isRaw)
{
    m_isRaw = isRaw;
    m_images = {};
}

const QImage &BlockSprites::operator[](Block block)
{
    if (m_images[block].isNull())
        m_images[block] = drawSprite(block, m_side, m_tilt, m_isRaw);
    return m_images[block];
}

QIcon blockIcon(Block block)
{
    QIcon result;
    for (const int side : {32, 64}) {
        QImage image = drawSprite(block, side, 0);
        if (block == emptyBlock) {
            // Its socket is made for the tray, and would vanish on a dark panel.
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::gray, side / 32.0, Qt::DashLine));
            painter.drawRoundedRect(image.rect().adjusted(2, 2, -2, -2), side / 6.0, side / 6.0);
        }
        result.addPixmap(QPixmap::fromImage(image));
    }
    return result;
}

} // namespace gridwright
