#include "widgets/nonogram/sheet/sheet_painter.h"

#include "widgets/controls/icons.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/nonogram/clues/given_mark.h"

namespace gridwright {

namespace {

constexpr QPoint numberStrips(34, 22);
constexpr int clueGap = 4;

} // namespace

SheetPainter::SheetPainter(const CluesDocument &document, const QWidget &viewport)
    : m_document(document), m_viewport(viewport)
{}

QSize SheetPainter::layOut()
{
    const TypedClues &typed = m_document.typed();
    m_inks = typed.palette();
    m_grid.size = typed.size();
    // With room for the next line, and for short clues, so that a sheet holds still while it is begun.
    const QSize cells = (typed.size() + QSize(1, 1)).expandedTo({11, 11});
    const int digit = m_viewport.fontMetrics().height();
    std::array<int, 2> mostRuns{5, 3};
    for (const Axis axis : axes) {
        int &most = mostRuns[static_cast<int>(axis)];
        for (const TypedLine &line : typed.along(axis))
            most = std::max(most, line.clue ? static_cast<int>(line.clue->size()) : 0);
    }
    for (int side = 2 * digit;; --side) {
        std::array<int, 2> room{};
        for (const Axis axis : axes) {
            const int index = static_cast<int>(axis);
            m_tiles[index].setStyle({.axis = axis,
                                     .thickness = static_cast<double>(side),
                                     .inks = m_inks,
                                     .font = m_viewport.font(),
                                     .text = m_viewport.palette().color(QPalette::Text),
                                     .pixelRatio = m_viewport.devicePixelRatio(),
                                     .lettered = m_inks.inkCount() > 1});
            // A row has few runs of three digits, which are wider.
            room[index] = 2 * clueGap + mostRuns[index] * m_tiles[index].extent(Run{1})
                          + std::min(mostRuns[index], cells.width() / 100)
                                * (m_tiles[index].extent(Run{100}) - m_tiles[index].extent(Run{1}));
        }
        m_grid.cellSize = side;
        m_corner = numberStrips + QPoint(room[0], room[1]);
        const QSize whole = cells * side + QSize(m_corner.x() + clueGap, m_corner.y() + clueGap);
        // By the room without scroll bars, or their coming and going would change the size again.
        if (side <= digit + 4 || whole.boundedTo(m_viewport.parentWidget()->size()) == whole)
            return whole;
    }
}

void SheetPainter::mark(const std::vector<ClueFinding> &findings)
{
    m_marks.clear();
    for (const ClueFinding &finding : findings) {
        for (const Line line : finding.lines) {
            if (finding.isCertain || !m_marks.contains(line))
                m_marks[line] = finding.isCertain ? Tone::Error : Tone::Warning;
        }
    }
}

QRect SheetPainter::paper() const
{
    return m_viewport.rect().adjusted(numberStrips.x(), numberStrips.y(), 0, 0);
}

QRect SheetPainter::clueRect(Line line) const
{
    const QRect first = m_grid.rectOf(line.cell(0)).toRect();
    const QPoint room = m_corner - numberStrips;
    return line.axis == Axis::Row ? QRect(first.x() - room.x(), first.y(), room.x(), first.height())
                                  : QRect(first.x(), first.y() - room.y(), first.width(), room.y());
}

void SheetPainter::paint(QPainter &painter, std::optional<Line> current, std::optional<Cell> cursor)
{
    const QPalette &colors = m_viewport.palette();
    const QColor base = colors.color(QPalette::Base);
    // Faint lines show where the grid will grow.
    GridGeometry room = m_grid;
    if (current)
        room.size = room.size.expandedTo(QRect({0, 0}, current->cell(0).point()).size());
    if (m_grid.size.isEmpty())
        room.size = room.size.expandedTo({10, 10});

    std::vector<std::pair<Line, std::optional<Tone>>> shown;
    const Cell first = m_grid.cellAt({0, 0});
    const Cell last = m_grid.cellAt(m_viewport.rect().bottomRight());
    for (const Axis axis : axes) {
        const int end = std::min(lineThrough(last, axis).index, lineCount(m_grid.size, axis));
        for (Line line{axis, std::max(0, lineThrough(first, axis).index)}; line.index <= end; ++line.index) {
            const bool isLit = line == current || (cursor && lineThrough(*cursor, axis) == line);
            if (m_marks.contains(line) || isLit)
                shown.emplace_back(line, m_marks.value(line, Tone::Info));
            else if (line.index < lineCount(m_grid.size, axis))
                shown.emplace_back(line, std::nullopt);
        }
    }
    for (const auto &[line, tone] : shown) {
        const QRect clue = clueRect(line);
        if (tone) {
            painter.fillRect(clue | m_grid.rectOf(line.cell(lineLength(room.size, line.axis) - 1)).toRect(),
                             withAlpha(toneColor(*tone, colors), *tone == Tone::Info ? 28 : 52));
        } else if (line.index % 2 == 0) {
            painter.fillRect(clue, blended(base, colors.color(QPalette::Text), 0.045));
        }
        if (line.index < lineCount(m_grid.size, line.axis))
            paintClue(painter, line);
    }
    painter.setOpacity(0.35);
    if (const QRect cells = room.cellsIn(m_viewport.rect()); room.size != m_grid.size && !cells.isEmpty())
        paintGridLines(painter, room, cells, base);
    painter.setOpacity(1);
    if (const QRect cells = m_grid.cellsIn(m_viewport.rect()); !cells.isEmpty())
        paintCells(painter, cells);
    if (cursor)
        paintTwoToneFrame(painter, m_grid.rectOf(*cursor), toneColor(Tone::Info, colors));

    for (const QRect &strip : QRegion(m_viewport.rect()) - paper())
        painter.fillRect(strip, colors.window());
    for (const auto &[line, tone] : shown)
        paintNumber(painter, line, tone);
}

void SheetPainter::paintCells(QPainter &painter, QRect cells) const
{
    const QPalette &colors = m_viewport.palette();
    painter.save();
    for (const Given given : m_document.draft().givens) {
        if (!cells.contains(given.cell.point()) || given.ink > m_inks.inkCount())
            continue;
        const QRectF cell = m_grid.rectOf(given.cell);
        const QColor text = colors.color(QPalette::Text);
        if (given.ink == backgroundInk) {
            const QRectF cross = cell.adjusted(4, 4, -3, -3);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(text, 1.5));
            painter.drawLines(QList<QLineF>{{cross.topLeft(), cross.bottomRight()},
                                            {cross.topRight(), cross.bottomLeft()}});
        } else {
            const QColor ink = m_inks.inkCount() > 1 ? m_inks.color(given.ink) : text;
            painter.fillRect(cell, ink);
            paintGivenMark(painter, cell, ink);
        }
    }
    painter.restore();
    paintGridLines(painter, m_grid, cells, colors.color(QPalette::Base));
}

void SheetPainter::paintClue(QPainter &painter, Line line)
{
    const TypedLine &typed = m_document.typed().along(line.axis)[line.index];
    const bool isRow = line.axis == Axis::Row;
    const QRect room = clueRect(line).adjusted(0, 0, isRow ? -clueGap : 0, isRow ? 0 : -clueGap);
    if (!typed.clue) {
        painter.setFont(m_viewport.font());
        painter.setPen(toneColor(Tone::Error, m_viewport.palette()));
        painter.drawText(
            room, isRow ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignBottom | Qt::AlignHCenter,
            isRow ? painter.fontMetrics().elidedText(typed.text.left(200), Qt::ElideRight, room.width())
                  : "?");
        return;
    }
    ClueTiles &tiles = m_tiles[static_cast<int>(line.axis)];
    const Clue runs = typed.clue->empty() ? Clue{{0}} : *typed.clue;
    const QPoint along = isRow ? QPoint(1, 0) : QPoint(0, 1);
    QPoint place = room.topLeft() + along * ((isRow ? room.width() : room.height()) - tiles.extent(runs));
    const QRect inView = m_viewport.rect().adjusted(-100, -100, 0, 0);
    for (const Run run : runs) {
        if (inView.contains(place))
            painter.drawPixmap(place, tiles.tile(run, false));
        place += along * tiles.extent(run);
    }
}

void SheetPainter::paintNumber(QPainter &painter, Line line, std::optional<Tone> tone) const
{
    const QPalette &colors = m_viewport.palette();
    const QRect clue = clueRect(line);
    const QString number = QString::number(line.index + 1);
    QFont font = m_viewport.font();
    font.setPixelSize(qRound(m_viewport.fontMetrics().height()
                             * (number.size() > 2 && line.axis == Axis::Column ? 0.5 : 0.65)));
    font.setBold(tone.has_value());
    QRect label = line.axis == Axis::Row ? QRect(2, clue.y() + 1, numberStrips.x() - 4, clue.height() - 1)
                                         : QRect(clue.x(), 2, clue.width(), numberStrips.y() - 4);
    if (label.center().x() < numberStrips.x() && label.center().y() < numberStrips.y())
        return;
    QColor text = blended(colors.color(QPalette::Window), colors.color(QPalette::WindowText), 0.65);
    painter.setRenderHint(QPainter::Antialiasing);
    // A filled label tells a mark from the current line without its colour.
    if (tone == Tone::Info) {
        text = toneColor(*tone, colors);
    } else if (tone) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(toneColor(*tone, colors));
        painter.drawRoundedRect(label, 3, 3);
        text = readableOn(painter.brush().color());
    }
    painter.setFont(font);
    painter.setPen(text);
    painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, number);
}

} // namespace gridwright
