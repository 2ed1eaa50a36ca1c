#include "tests/support/pages.h"

#include "model/grid/lines.h"

#include <QBuffer>
#include <QPainter>

#include <numbers>
#include <ranges>

namespace gridwright::test {

namespace {

int longestClue(const std::vector<Clue> &clues)
{
    return std::max(1, static_cast<int>(std::ranges::max(clues, {}, &Clue::size).size()));
}

void drawRuling(QPainter &painter, QRect cells, QPoint heavyFrom, int side, const QColor &light,
                const QColor &heavy)
{
    const QRect box(cells.topLeft() * side, cells.size() * side);
    const int thin = 1 + side / 48;
    for (const bool drawsHeavy : {false, true}) {
        const auto isDrawn = [&](int offset) { return (offset >= 0 && offset % 5 == 0) == drawsHeavy; };
        const int width = drawsHeavy ? 2 * thin : thin;
        for (int x = cells.left(); x <= cells.right() + 1; ++x) {
            if (isDrawn(x - heavyFrom.x()))
                painter.fillRect(x * side - width / 2, box.top(), width, box.height(),
                                 drawsHeavy ? heavy : light);
        }
        for (int y = cells.top(); y <= cells.bottom() + 1; ++y) {
            if (isDrawn(y - heavyFrom.y()))
                painter.fillRect(box.left(), y * side - width / 2, box.width(), width,
                                 drawsHeavy ? heavy : light);
        }
    }
}

} // namespace

PageStyle randomPageStyle(Random &random)
{
    const QStringList fonts{"Liberation Sans",  "Liberation Serif",  "Liberation Mono",
                            "Noto Sans CJK JP", "Noto Serif CJK JP", "DejaVu Sans"};
    return {.font = fonts[random.below(static_cast<int>(fonts.size()))],
            .isBold = random.chance(0.4),
            .isDark = random.chance(0.25),
            .isBoxed = random.chance(0.5),
            .cellSide = random.between(22, 50),
            .textSize = 0.48 + 0.16 * random.unit(),
            .lineContrast = random.between(60, 200)};
}

QList<QColor> randomInks(Random &random, int count)
{
    QList<QColor> inks{QColor(20, 20, 20)};
    for (const int start = random.below(360); inks.size() < count;)
        inks << QColor::fromHsv((start + 360 * static_cast<int>(inks.size()) / (count - 1)) % 360,
                                random.between(170, 255), random.between(150, 230));
    return inks;
}

QImage drawnPage(const Clues &clues, const PageStyle &style)
{
    const int side = style.cellSide;
    const auto shade = [&](int contrast) {
        return style.isDark ? QColor(28 + contrast, 30 + contrast, 34 + contrast)
                            : QColor(250 - contrast, 248 - contrast, 242 - contrast);
    };
    const QColor ink = shade(220);
    const QRect grid(QPoint(2 + longestClue(clues.rows), 4 + longestClue(clues.columns)), clues.size());
    QImage image(QSize(grid.right() + 3, grid.bottom() + 5) * side, QImage::Format_RGB32);
    image.fill(shade(0));
    QPainter painter(&image);
    QFont font(style.font);
    font.setBold(style.isBold);
    font.setPixelSize(qRound(style.textSize * side));
    painter.setFont(font);
    painter.setPen(ink);
    const auto rectOf = [side](int column, int row, int width = 1) {
        return QRect(column * side, row * side, width * side, side);
    };
    painter.drawText(rectOf(grid.left(), 1, grid.width()), Qt::AlignCenter, "Level 27   0:48");
    painter.drawRoundedRect(rectOf(grid.left() + 1, grid.bottom() + 3, 3), 6, 6);

    for (const Axis axis : axes) {
        for (int index = 0; const Clue &clue : clues.along(axis)) {
            const Clue runs = clue.empty() ? Clue{{0}} : clue;
            QRect text = rectOf(0, grid.top() + index, grid.left()).adjusted(0, 0, -side / 4, 0);
            for (int place = -1; const Run run : std::views::reverse(runs)) {
                const QPoint cell = grid.topLeft() + Line{axis, index}.cell(place--).point();
                const QString number = QString::number(run.length);
                const QColor color = run.length > 0 ? style.inks.value(run.ink - 1) : QColor();
                if (color.isValid() && style.isBoxed)
                    painter.fillRect(rectOf(cell.x(), cell.y()), color);
                painter.setPen(!color.isValid() ? ink : style.isBoxed ? readableOn(color) : color);
                if (style.isBoxed || axis == Axis::Column)
                    painter.drawText(rectOf(cell.x(), cell.y()), Qt::AlignCenter | Qt::TextDontClip, number);
                else
                    painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, number);
                text.setRight(text.right() - painter.fontMetrics().horizontalAdvance(u' ' + number));
            }
            ++index;
        }
    }
    forEachCell(style.marks.area(), [&](Cell cell) {
        const QRect rect = rectOf(grid.left() + cell.column, grid.top() + cell.row);
        if (style.marks[cell] > backgroundInk)
            painter.fillRect(rect, style.inks.value(*style.marks[cell] - 1, shade(195)));
        if (style.marks[cell] == backgroundInk) {
            const QRect cross = rect.adjusted(side / 4, side / 4, -side / 4, -side / 4);
            painter.setPen(QPen(shade(150), side / 12.0));
            painter.drawLines(
                QList<QLine>{{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}});
        }
    });
    const QList<QRect> ruled{QRect(QPoint(2, grid.top()), grid.bottomRight()),
                             QRect(QPoint(grid.left(), 4), grid.bottomRight())};
    for (const QRect cells : style.isBoxed ? ruled : QList{grid})
        drawRuling(painter, cells, grid.topLeft(), side, shade(style.lineContrast), ink);
    return image;
}

bool hasClues(const Page &page, const Clues &clues)
{
    const auto renumbered = [](Clues each) {
        std::map<Ink, Ink> inks;
        for (const Line line : allLines(each.size())) {
            for (Run &run : each[line])
                run.ink = inks.try_emplace(run.ink, inks.size() + 1).first->second;
        }
        return each;
    };
    return renumbered(page.clues) == renumbered(clues);
}

QImage photographed(const QImage &page, Random &random)
{
    const auto around = [&](double reach) { return reach * (2 * random.unit() - 1); };
    QImage bent(page.size(), QImage::Format_RGB32);
    bent.fill(page.pixel(0, 0));
    QPainter bender(&bent);
    bender.setRenderHint(QPainter::SmoothPixmapTransform);
    const double sag = around(0.02) * page.width();
    for (int x = 0; x < page.width(); ++x) {
        const double drop = sag * std::sin(std::numbers::pi * x / page.width());
        bender.drawImage(QRectF(x, drop, 1, page.height() + 0.01), page, QRectF(x, 0, 1, page.height()));
    }
    bender.end();

    const int side = std::max(page.width(), page.height()) * 3 / 2;
    QImage photo(side, side, QImage::Format_RGB32);
    photo.fill(QColor(120, 96, 70));
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(side / 2.0, side / 2.0);
    painter.rotate(around(12) + (random.chance(0.3) ? 90 * random.between(1, 3) : 0));
    painter.setTransform(QTransform(1.15, 0, around(0.2) / side, 0, 1.15, around(0.2) / side, 0, 0, 1), true);
    painter.drawImage(-page.rect().center(), bent);
    painter.resetTransform();
    QLinearGradient shadow(QPointF(random.below(side), 0), QPointF(random.below(side), side));
    shadow.setColorAt(0, QColor(0, 0, 0, random.between(0, 40)));
    shadow.setColorAt(1, QColor(0, 0, 0, random.between(40, 130)));
    painter.fillRect(photo.rect(), shadow);
    painter.end();

    forEachCell(photo.rect(), [&](Cell cell) {
        const int grain = random.between(-9, 9);
        QRgb &pixel = reinterpret_cast<QRgb *>(photo.scanLine(cell.row))[cell.column];
        const auto grainy = [grain](int value) { return std::clamp(value + grain, 0, 255); };
        pixel = qRgb(grainy(qRed(pixel)), grainy(qGreen(pixel)), grainy(qBlue(pixel)));
    });
    QBuffer file;
    photo.save(&file, "JPEG", 80);
    return QImage::fromData(file.data());
}

} // namespace gridwright::test
