#include "model/nonogram/publish/booklet.h"

#include "model/base/tr.h"
#include "model/nonogram/publish/captions.h"
#include "model/nonogram/publish/grid_painting.h"

#include <QPainter>

namespace gridwright {

using namespace print;

struct Booklet::Content
{
    QList<SheetEntry> entries;
    bool blackAndWhite = false;
    PagePlan plan;
    QString title;

    /// From 0. The pages of each kind hold the entries in order.
    std::optional<int> pageOf(int entry, Page::Kind kind) const
    {
        const auto found = std::ranges::find_if(plan.pages, [=](const Page &page) {
            return page.kind == kind && page.placements.back().entry >= entry;
        });
        if (found == plan.pages.end())
            return std::nullopt;
        return static_cast<int>(found - plan.pages.begin());
    }

    void draw(QPainter &painter, const Placement &placement, Page::Kind kind) const
    {
        const SheetEntry &entry = entries[placement.entry];
        drawHeading(painter, placement, entry,
                    entries.size() > 1 ? std::optional(placement.entry + 1) : std::nullopt);
        if (kind == Page::Kind::Puzzles) {
            drawPuzzle(painter, placement, entry.puzzle, blackAndWhite);
            const std::optional<int> solutionPage = pageOf(placement.entry, Page::Kind::Solutions);
            drawFootnotes(painter, placement, entry.puzzle, blackAndWhite,
                          solutionPage ? std::optional(*solutionPage + 1) : std::nullopt);
        } else if (const std::optional<Picture> &solution = entry.shownSolution()) {
            drawSolution(painter, placement, *solution, entry.puzzle.palette, blackAndWhite);
        } else {
            drawLabel(painter,
                      {placement.slot.left(), placement.frame.top(), placement.slot.width(), 10 * mm},
                      Tr::tr("No solution was found."), {.color = mutedText}, Qt::AlignHCenter);
        }
    }
};

Booklet::Booklet(QList<SheetEntry> entries, const SheetOptions &options)
{
    Q_ASSERT(!entries.isEmpty());
    PagePlan plan = planPages(entries, options);
    m_content = std::make_shared<Content>(
        Content{std::move(entries), options.blackAndWhite, std::move(plan), options.title});
}

int Booklet::pageCount() const
{
    return static_cast<int>(m_content->plan.pages.size());
}

int Booklet::firstPageOf(int entry) const
{
    return m_content->pageOf(entry, Page::Kind::Puzzles).value_or(0);
}

QPageLayout Booklet::pageLayout() const
{
    return m_content->plan.layout;
}

QString Booklet::title() const
{
    if (!m_content->title.isEmpty())
        return singleLine(m_content->title);
    return m_content->entries.size() == 1 ? singleLine(m_content->entries.first().puzzle.metadata.title)
                                          : QString();
}

void Booklet::paintPage(QPainter &painter, int page, const QRectF &paper) const
{
    const PagePlan &plan = m_content->plan;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(paper.topLeft());
    const double scale =
        std::min(paper.width() / plan.paperSize().width(), paper.height() / plan.paperSize().height());
    painter.scale(scale, scale);

    const Page::Kind kind = plan.pages[page].kind;
    if (kind == Page::Kind::Solutions)
        drawSolutionsBanner(painter, plan.body(), static_cast<int>(m_content->entries.size()));
    for (const Placement &placement : plan.pages[page].placements)
        m_content->draw(painter, placement, kind);
    if (pageCount() > 1)
        drawPageNumber(painter, plan.body(), page + 1);
    painter.restore();
}

} // namespace gridwright
