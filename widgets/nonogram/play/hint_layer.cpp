#include "widgets/nonogram/play/hint_layer.h"

#include "model/grid/shapes.h"
#include "widgets/controls/icons.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/nonogram/play/mark_painter.h"

#include <QPainter>

#include <map>

namespace gridwright {

namespace {

class HintPainter
{
public:
    HintPainter(QPainter &painter, const GridGeometry &geometry, const MarksModel &marks, HintStage stage)
        : m_painter(painter), m_geometry(geometry), m_marks(marks), m_stage(stage)
    {}

    void paint(NoHintReason) {}

    void paint(const Mistake &mistake)
    {
        highlight(mistake.line, wrongColor);
        if (m_stage != HintStage::Cells)
            return;
        for (const Cell cell : mistake.cells) {
            frame(m_geometry.rectOf(cell), wrongColor);
            paintWrongFlag(m_painter, m_geometry.rectOf(cell));
        }
    }

    void paint(const Step &step)
    {
        if (const auto *deduction = std::get_if<LineDeduction>(&step.deduction)) {
            highlight(deduction->line, hintColor);
            if (m_stage != HintStage::Where)
                paintReason(*deduction);
        } else {
            paintReason(std::get<Lookahead>(step.deduction));
        }
        if (m_stage != HintStage::Where)
            paintNotes(step.notes);
        if (m_stage != HintStage::Cells)
            return;
        for (const Finding &finding : step.findings()) {
            if (m_marks.cells()[finding.cell] == noMark)
                paintGhost(finding);
            frame(m_geometry.rectOf(finding.cell), hintColor);
        }
    }

private:
    QRectF inner(Cell cell, double share) const
    {
        return shrunk(m_geometry.rectOf(cell), m_geometry.cellSize * share);
    }

    QRectF rectOf(Line line, Span span) const
    {
        return m_geometry.rectOf(areaBetween(line.cell(span.first), line.cell(span.last)));
    }

    void frame(const QRectF &rect, const QColor &color, Qt::PenStyle style = Qt::SolidLine)
    {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        paintTwoToneFrame(m_painter, rect, color, style);
        m_painter.restore();
    }

    void highlight(Line line, const QColor &color, Qt::PenStyle style = Qt::SolidLine)
    {
        const QRectF rect = rectOf(line, {0, lineLength(m_geometry.size, line.axis) - 1});
        m_painter.fillRect(rect, withAlpha(color, 36));
        frame(rect, color, style);
    }

    /// A bar along one side of the line, so that the two places of a run lie next to each other.
    void paintPlace(Line line, Span place, double across)
    {
        const double size = m_geometry.cellSize;
        const double thickness = size * 0.36;
        QRectF bar = shrunk(rectOf(line, place), size * 0.1);
        if (line.axis == Axis::Row)
            bar = {bar.x(), bar.y() + across * (bar.height() - thickness), bar.width(), thickness};
        else
            bar = {bar.x() + across * (bar.width() - thickness), bar.y(), thickness, bar.height()};
        paintTag(m_painter, bar, QString::number(place.length()), placeColor);
    }

    void paintReason(const LineDeduction &deduction)
    {
        // Once the cells are shown, the places step back.
        m_painter.setOpacity(m_stage == HintStage::Cells ? 0.45 : 1);
        for (const RunPlaces &places : deduction.runs) {
            if (places.leftmost == places.rightmost) {
                paintPlace(deduction.line, places.leftmost, 0.5);
            } else {
                paintPlace(deduction.line, places.leftmost, 0);
                paintPlace(deduction.line, places.rightmost, 1);
            }
        }
        if (deduction.runs.empty() && deduction.subject)
            frame(rectOf(deduction.line, *deduction.subject), placeColor, Qt::DashLine);
        m_painter.setOpacity(1);
    }

    void paintReason(const Lookahead &lookahead)
    {
        // Several cases would cover each other; the words tell them all.
        if (const Case &first = lookahead.cases.front(); m_stage == HintStage::Why) {
            if (first.broken)
                highlight(*first.broken, wrongColor, Qt::DashLine);
            paintGhost({lookahead.cell, InkSet::only(first.ink)});
            for (int number = 1; const Link &link : first.chain) {
                for (const Finding &finding : link.findings) {
                    paintGhost(finding);
                    paintCornerTag(finding.cell, QString::number(number), placeColor);
                }
                ++number;
            }
        }
        frame(m_geometry.rectOf(lookahead.cell), hintColor,
              m_stage == HintStage::Cells ? Qt::DashLine : Qt::SolidLine);
        if (m_stage != HintStage::Cells)
            paintCornerTag(lookahead.cell, "?", hintColor);
    }

    void paintNotes(const std::vector<Note> &notes)
    {
        std::map<Cell, InkSet> latest;
        for (const Note &note : notes) {
            for (const Finding &finding : findingsOf(note))
                latest[finding.cell] = finding.inks;
        }
        for (const auto &[cell, inks] : latest)
            paintGhost({cell, inks});
    }

    void paintCornerTag(Cell cell, const QString &text, const QColor &color)
    {
        const double side = std::max(m_geometry.cellSize * 0.48, minLabelledCell);
        paintTag(m_painter, {m_geometry.rectOf(cell).topLeft(), QSizeF(side, side)}, text, color);
    }

    /// A small form of each mark that the cell may get, side by side.
    void paintGhost(const Finding &finding)
    {
        const QRectF room = inner(finding.cell, finding.inks.isSettled() ? 0.24 : 0.1);
        QRectF slot(room.x(), 0, room.width() / finding.inks.count(), room.width() / finding.inks.count());
        slot.moveTop(room.center().y() - slot.height() / 2);
        const QColor pencil = readableOn(m_marks.color(noMark));
        for (const Ink ink : finding.inks) {
            if (ink == backgroundInk) {
                paintCross(m_painter, shrunk(slot, -slot.width() / 2), pencil);
            } else {
                m_painter.setPen(withAlpha(pencil, 120));
                m_painter.setBrush(m_marks.color(ink));
                m_painter.drawRect(slot);
            }
            slot.translate(slot.width(), 0);
        }
    }

    QPainter &m_painter;
    const GridGeometry &m_geometry;
    const MarksModel &m_marks;
    HintStage m_stage;
};

} // namespace

std::optional<Line> lineOf(const Hint &hint)
{
    if (const auto *mistake = std::get_if<Mistake>(&hint))
        return mistake->line;
    const auto *step = std::get_if<Step>(&hint);
    const auto *deduction = step ? std::get_if<LineDeduction>(&step->deduction) : nullptr;
    return deduction ? std::optional(deduction->line) : std::nullopt;
}

std::optional<Cell> focusOf(const Hint &hint)
{
    if (const auto *mistake = std::get_if<Mistake>(&hint))
        return mistake->cells.front();
    const auto *step = std::get_if<Step>(&hint);
    return step ? std::optional(step->findings().front().cell) : std::nullopt;
}

void HintLayer::setHint(std::optional<Hint> hint, HintStage stage)
{
    m_hint = std::move(hint);
    m_stage = stage;
}

void HintLayer::paint(QPainter &painter, const GridGeometry &geometry, QRect) const
{
    if (m_hint)
        std::visit([&](const auto &hint) { HintPainter(painter, geometry, m_marks, m_stage).paint(hint); },
                   *m_hint);
}

} // namespace gridwright
