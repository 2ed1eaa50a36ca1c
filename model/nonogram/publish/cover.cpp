#include "model/nonogram/publish/cover.h"

#include "model/base/tr.h"
#include "model/grid/size_text.h"
#include "model/nonogram/publish/grid_painting.h"

namespace gridwright::print {

namespace {

constexpr double bleed = 0.125 * inch;
/// From the trimmed edge, for all that must not be cut.
constexpr double safety = 0.5 * inch;

/// The part of `box` between two shares of its height.
QRectF bandOf(const QRectF &box, double top, double bottom)
{
    return {box.left(), box.top() + top * box.height(), box.width(), (bottom - top) * box.height()};
}

QRectF shrunk(const QRectF &box, double by)
{
    return box.adjusted(by, by, -by, -by);
}

QRectF fittedInto(const QRectF &box, QSizeF shape)
{
    QRectF fitted({}, shape.scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

/// Between the title and the author, from the spine into the bleed.
QRectF roomForImage(const CoverPlan &plan)
{
    return bandOf(plan.front.adjusted(0, 0, bleed, 0), 0.3, 0.87);
}

QRectF roomOnBack(const CoverPlan &plan)
{
    QRectF safe = shrunk(plan.back, safety);
    safe.setBottom(plan.barcode.top() - 0.03 * plan.back.width());
    return safe;
}

QRectF roomForBlurb(const CoverPlan &plan)
{
    return bandOf(roomOnBack(plan), 0.14, 0.58);
}

class CoverPainter
{
public:
    CoverPainter(PagePainter &painter, const CoverPlan &plan, const QList<SheetEntry> &entries,
                 const SheetOptions &options)
        : m_painter(painter), m_plan(plan), m_entries(entries), m_options(options),
          m_ground(options.cover.color), m_text(readableOn(m_ground)), m_unit(plan.front.width() / 100)
    {
        for (const SheetEntry &entry : entries) {
            if (entry.shownSolution())
                m_solved << &entry;
        }
    }

    void draw()
    {
        m_painter.fillRect(QRectF({}, m_plan.size).adjusted(-mm, -mm, mm, mm), m_ground);
        drawPaperPattern();
        drawFront();
        drawSpine();
        drawBack();
    }

private:
    /// Squared paper, which lines up with no fold, since folds wander.
    void drawPaperPattern()
    {
        const double pitch = 4 * m_unit;
        QList<QLineF> lines;
        for (int index = 1; index * pitch < std::max(m_plan.size.width(), m_plan.size.height()); ++index) {
            lines << QLineF(index * pitch, 0, index * pitch, m_plan.size.height())
                  << QLineF(0, index * pitch, m_plan.size.width(), index * pitch);
        }
        m_painter.setPen(QPen(m_ground.darker(110), thinnestLine));
        m_painter.drawLines(lines);
    }

    void drawCard(const QRectF &box)
    {
        m_painter.setPen(Qt::NoPen);
        const double radius = box.width() / 40;
        m_painter.setBrush(m_ground.darker(150));
        m_painter.drawRoundedRect(box.translated(radius / 2, radius / 2), radius, radius);
        m_painter.setBrush(Qt::white);
        m_painter.drawRoundedRect(box, radius, radius);
    }

    void drawPicture(const SheetEntry &entry, const QRectF &box)
    {
        const Picture &picture = *entry.shownSolution();
        drawSolution(m_painter,
                     {.cells = picture.area(), .frame = fittedInto(box, picture.size()), .rulers = {}},
                     picture, entry.puzzle.palette, {});
    }

    /// The one that the author chose, or else one from the middle of the book.
    const SheetEntry &featured() const
    {
        const qsizetype chosen = m_options.cover.puzzle - 1;
        return chosen >= 0 && chosen < m_entries.size() && m_entries[chosen].shownSolution()
                   ? m_entries[chosen]
                   : *m_solved[m_solved.size() / 2];
    }

    void drawHalfSolved(const QRectF &box)
    {
        const Picture &picture = *featured().shownSolution();
        Puzzle puzzle{featured().puzzle.clues, featured().puzzle.palette};
        puzzle.clues.givens.clear();
        forEachCell(picture.area(), [&](Cell cell) {
            const double along = 0.3 * cell.column / picture.width() + 0.7 * cell.row / picture.height();
            if (along < 0.68 && picture[cell] != backgroundInk)
                puzzle.clues.givens.push_back({cell, picture[cell]});
        });
        const QRect extent = extentOf(puzzle.clues);
        const QRectF frame = fittedInto(shrunk(box, 3 * m_unit), extent.size());
        drawCard(shrunk(frame, -3 * m_unit));
        drawPuzzle(m_painter, {.cells = extent, .frame = frame, .rulers = {}}, puzzle, {});
    }

    /// From all through the book.
    void drawGallery(const QRectF &box, QSize most)
    {
        while (most.width() * most.height() > m_solved.size())
            --(most.width() > most.height() ? most.rwidth() : most.rheight());
        const QRectF all = fittedInto(box, most);
        const double pitch = all.width() / most.width();
        forEachCell(QRect({}, most), [&](Cell place) {
            const QRectF card =
                shrunk({all.topLeft() + QPointF(place.point()) * pitch, QSizeF(pitch, pitch)}, pitch / 24);
            const int index = place.row * most.width() + place.column;
            drawCard(card);
            drawPicture(*m_solved[index * m_solved.size() / (most.width() * qsizetype(most.height()))],
                        shrunk(card, pitch / 16));
        });
    }

    void drawOwnImage()
    {
        const QImage image = QImage::fromData(m_options.cover.image, "jpeg");
        if (image.isNull())
            return;
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        m_painter.drawImage(roomForImage(m_plan), image,
                            fittedInto(image.rect(), roomForImage(m_plan).size()));
    }

    void drawFront()
    {
        const QRectF safe = shrunk(m_plan.front, safety);
        const QRectF art = bandOf(safe, 0.29, 0.9);
        if (!m_options.cover.image.isEmpty()) {
            drawOwnImage();
        } else if (m_solved.isEmpty()) {
            // Words alone.
        } else if (m_options.cover.design == Cover::Design::HalfSolved) {
            drawHalfSolved(art);
        } else if (m_options.cover.design == Cover::Design::Gallery) {
            drawGallery(art, {3, 3});
        } else {
            const QRectF frame = fittedInto(shrunk(art, 4 * m_unit), featured().puzzle.size());
            drawCard(shrunk(frame, -4 * m_unit));
            drawPicture(featured(), frame);
        }
        m_painter.drawFitted(bandOf(safe, 0, 0.18), m_options.bookTitle(),
                             {13 * m_unit, QFont::Bold, m_text});
        m_painter.drawFitted(bandOf(safe, 0.18, 0.26),
                             m_options.subtitle.isEmpty() ? countText() : m_options.subtitle,
                             {.size = 4.6 * m_unit, .color = m_text});
        m_painter.drawFitted(bandOf(safe, 0.93, 1), m_options.author, {5 * m_unit, QFont::Bold, m_text});
    }

    void drawSpine()
    {
        const double room = m_plan.spine.width() - 2 * 0.0625 * inch;
        if (!m_plan.hasSpineText || room < smallestType)
            return;
        m_painter.save();
        m_painter.translate(m_plan.spine.center());
        m_painter.rotate(90);
        const double length = m_plan.spine.height() - 2 * safety;
        const QString text = joinNonEmpty({singleLine(m_options.bookTitle()), singleLine(m_options.author)});
        TextStyle style{std::min(0.8 * room, 7 * mm), QFont::Bold, m_text};
        style.size = std::max(smallestType, m_painter.lettering().fittingSize(text, style, length));
        m_painter.drawLabel({-length / 2, -room / 2, length, room}, text, style, Qt::AlignHCenter);
        m_painter.restore();
    }

    QString countText() const
    {
        return Tr::tr("%n nonogram(s) with solutions", nullptr, static_cast<int>(m_entries.size()));
    }

    QString sizesText() const
    {
        const auto [smallest, largest] =
            std::ranges::minmax_element(m_entries, {}, [](const SheetEntry &entry) {
                return entry.puzzle.size().width() * entry.puzzle.size().height();
            });
        const QString from = sizeText(smallest->puzzle.size());
        const QString to = sizeText(largest->puzzle.size());
        return from == to ? from : Tr::tr("From %1 to %2").arg(from, to);
    }

    void drawBack()
    {
        const QRectF safe = roomOnBack(m_plan);
        const bool hasBlurb = !m_options.cover.blurb.trimmed().isEmpty();
        m_painter.drawFitted(bandOf(safe, 0, 0.13), m_options.bookTitle(), {7 * m_unit, QFont::Bold, m_text});
        m_painter.drawFitted(roomForBlurb(m_plan), m_options.cover.blurb,
                             {.size = 3.3 * m_unit, .color = m_text});
        if (!m_solved.isEmpty())
            drawGallery(bandOf(safe, hasBlurb ? 0.6 : 0.18, 0.87), hasBlurb ? QSize(3, 1) : QSize(2, 2));
        m_painter.drawFitted(bandOf(safe, 0.89, 1), countText() + u'\n' + sizesText(),
                             {3.2 * m_unit, QFont::Bold, m_text});
        m_painter.fillRect(m_plan.barcode, Qt::white);
    }

    PagePainter &m_painter;
    const CoverPlan &m_plan;
    const QList<SheetEntry> &m_entries;
    const SheetOptions &m_options;
    QColor m_ground;
    QColor m_text;
    double m_unit; ///< A hundredth of the front's width.
    QList<const SheetEntry *> m_solved;
};

} // namespace

CoverPlan::CoverPlan(const Binding &binding)
    : back(QPointF(bleed, bleed), binding.trim.size(QPageSize::Inch) * inch),
      spine(back.topRight(), QSizeF(binding.spineInches() * inch, back.height())),
      front(spine.topRight(), back.size()), barcode(0, 0, 2 * inch, 1.2 * inch),
      hasSpineText(binding.pages > 80)
{
    size = {front.right() + bleed, front.bottom() + bleed};
    barcode.moveBottomRight(back.bottomRight() - QPointF(0.25, 0.25) * inch);
}

void drawCover(PagePainter &painter, const CoverPlan &plan, const QList<SheetEntry> &entries,
               const SheetOptions &options)
{
    CoverPainter(painter, plan, entries, options).draw();
}

double coverImageDpi(const CoverPlan &plan, QSize pixels)
{
    const QRectF room = roomForImage(plan);
    return inch * std::min(pixels.width() / room.width(), pixels.height() / room.height());
}

bool blurbFits(const Lettering &lettering, const CoverPlan &plan, const QString &blurb)
{
    const QRectF room = roomForBlurb(plan);
    const auto lines = static_cast<double>(lettering.linesOf(blurb, {smallestType}, room.width()).size());
    return lines * lineSpacing * smallestType <= room.height();
}

} // namespace gridwright::print
