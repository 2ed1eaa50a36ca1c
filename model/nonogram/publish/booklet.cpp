#include "model/nonogram/publish/booklet.h"

#include "model/base/in_language.h"
#include "model/base/tr.h"
#include "model/nonogram/publish/captions.h"
#include "model/nonogram/publish/cover.h"
#include "model/nonogram/publish/front_matter.h"
#include "model/nonogram/publish/grid_painting.h"
#include "model/nonogram/publish/markdown_pages.h"

#include <numeric>

namespace gridwright {

using namespace print;

namespace {

/// On sheets each puzzle gets the credits that it lacks. In a book, those of the whole stand once.
void settleCredits(Metadata &metadata, const SheetOptions &options)
{
    for (const auto &[own, common] :
         {std::pair(&metadata.author, options.author), std::pair(&metadata.copyright, options.copyright)}) {
        if (options.book ? *own == common : own->isEmpty())
            *own = options.book ? QString() : common;
    }
}

/// So that something of `size` fills `paper`. Saves the painter's state first.
void fitPainterTo(QPainter &painter, const QRectF &paper, QSizeF size)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(paper.topLeft());
    const double scale = std::min(paper.width() / size.width(), paper.height() / size.height());
    painter.scale(scale, scale);
}

} // namespace

std::vector<int> orderOf(const QList<SheetEntry> &entries, const SheetOptions &options)
{
    std::vector<int> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    if (!options.book || options.sections != SheetOptions::Sections::ByDifficulty)
        return order;
    GradeOrder grades;
    for (const SheetEntry &entry : entries)
        grades.add(entry.puzzle.metadata, entry.assessmentOrNull());
    std::ranges::stable_sort(order, {}, [&](int entry) {
        return grades.placeOf(entries[entry].puzzle.metadata, entries[entry].assessmentOrNull());
    });
    return order;
}

struct Booklet::Content
{
    QList<SheetEntry> entries; ///< In the order of the pages.
    std::vector<int> origins;  ///< Where each was in the order that was given.
    SheetOptions options;
    PagePlan plan;
    std::map<std::pair<Page::Kind, int>, int> firstPages; ///< By entry.

    QString author;

    CoverPlan coverPlan() const { return CoverPlan(options.binding(static_cast<int>(plan.pages.size()))); }

    void drawPuzzlePart(PagePainter &painter, const Placement &placement) const
    {
        const Puzzle &puzzle = entries[placement.entry].puzzle;
        painter.save();
        if (placement.isTurned)
            painter.setTransform(plan.turning(), true);
        if (placement.hasHeading)
            drawHeading(painter, placement, headingOf(entries, placement.entry, options));
        drawPuzzle(painter, placement, puzzle, InkStyle::of(puzzle, options.blackAndWhite));
        if (placement.hasFoot) {
            const auto solution = firstPages.find({Page::Kind::Solutions, placement.entry});
            drawFoot(painter, placement, puzzle, options,
                     solution == firstPages.end() ? QString()
                                                  : Tr::tr("Solution on page %1").arg(solution->second + 1));
        }
        painter.restore();
    }

    void drawSolutionPart(PagePainter &painter, const Placement &placement) const
    {
        const SheetEntry &entry = entries[placement.entry];
        drawSolutionHeading(painter, placement.slot, headingOf(entries, placement.entry, options).number,
                            entry.puzzle);
        if (const std::optional<Picture> &solution = entry.shownSolution()) {
            drawSolution(painter, placement, *solution, entry.puzzle.palette,
                         InkStyle::of(entry.puzzle, options.blackAndWhite));
        } else {
            painter.drawLabel({placement.slot.left(), placement.frame.top(), placement.slot.width(), 10 * mm},
                              Tr::tr("No solution was found."), {.color = mutedText}, Qt::AlignHCenter);
        }
    }
};

Booklet::Booklet(QList<SheetEntry> entries, const SheetOptions &options)
{
    Q_ASSERT(!entries.isEmpty());
    const InLanguage language(options.language);
    const auto content =
        std::make_shared<Content>(Content{.origins = orderOf(entries, options), .options = options});
    const QString first = entries.first().puzzle.metadata.author;
    const bool hasOneAuthor = std::ranges::all_of(
        entries, [&](const SheetEntry &entry) { return entry.puzzle.metadata.author == first; });
    content->author = singleLine(options.author.isEmpty() && hasOneAuthor ? first : options.author);
    for (const int origin : content->origins)
        settleCredits(content->entries.emplace_back(std::move(entries[origin])).puzzle.metadata, options);
    content->plan = planPages(content->entries, options);
    for (int number = 0; const Page &page : content->plan.pages) {
        for (const Placement &placement : page.placements)
            content->firstPages.try_emplace({page.kind, placement.entry}, number);
        ++number;
    }
    m_content = content;
}

const SheetOptions &Booklet::options() const
{
    return m_content->options;
}

int Booklet::pageCount() const
{
    return static_cast<int>(m_content->plan.pages.size());
}

const std::vector<int> &Booklet::order() const
{
    return m_content->origins;
}

int Booklet::firstPageOf(int entry) const
{
    const auto place =
        static_cast<int>(std::ranges::find(m_content->origins, entry) - m_content->origins.begin());
    const auto found = m_content->firstPages.find({Page::Kind::Puzzles, place});
    return found == m_content->firstPages.end() ? 0 : found->second;
}

QPageLayout Booklet::pageLayout() const
{
    return m_content->plan.layout;
}

QString Booklet::title() const
{
    if (options().keepsTitlesSecret())
        return {};
    if (!options().title.isEmpty() || isBook() || m_content->entries.size() > 1)
        return singleLine(options().title);
    return singleLine(m_content->entries.first().puzzle.metadata.title);
}

QString Booklet::author() const
{
    return m_content->author;
}

QList<Flaw> Booklet::flaws() const
{
    QList<Flaw> flaws = flawsOfPages(m_content->plan, m_content->entries, options());
    for (Flaw &flaw : flaws) {
        if (flaw.entry)
            flaw.entry = m_content->origins[*flaw.entry];
    }
    return flaws;
}

void Booklet::paintPage(PagePainter &painter, int page, const QRectF &paper) const
{
    const Content &content = *m_content;
    const PagePlan &plan = content.plan;
    const InLanguage language(options().language);
    fitPainterTo(painter, paper, plan.paperSize());
    const bool isLeft = page % 2 == 1;
    if (isLeft)
        painter.translate(plan.margins.right() - plan.margins.left(), 0);

    const QRectF body = plan.body();
    const Page &shown = plan.pages[page];
    switch (shown.kind) {
    case Page::Kind::Title:
        drawTitlePage(painter, body, options());
        break;
    case Page::Kind::Copyright:
        drawCopyrightPage(painter, body, options(), shown.index);
        break;
    case Page::Kind::Contents:
        drawContents(painter, plan, shown.index);
        break;
    case Page::Kind::Front:
    case Page::Kind::Back:
        MarkdownPages(shown.kind == Page::Kind::Front ? options().frontPages : options().backPages,
                      painter.lettering(), body.size())
            .draw(painter, shown.index, body.topLeft());
        break;
    case Page::Kind::SolutionsTitle:
        drawSectionPage(painter, body, {Tr::tr("Solutions"), 0, static_cast<int>(content.entries.size())});
        break;
    case Page::Kind::HowToSolve:
        drawHowToSolve(painter, body, content.entries, options().blackAndWhite);
        break;
    case Page::Kind::Section:
        drawSectionPage(painter, body, plan.sections[shown.index]);
        break;
    case Page::Kind::Solutions:
        drawSolutionsBanner(painter, body, static_cast<int>(content.entries.size()));
        for (const Placement &placement : shown.placements)
            content.drawSolutionPart(painter, placement);
        break;
    case Page::Kind::Puzzles:
        for (const Placement &placement : shown.placements)
            content.drawPuzzlePart(painter, placement);
        break;
    case Page::Kind::Blank:
        break;
    }
    if (pageCount() > 1
        && (!shown.placements.empty() || shown.kind == Page::Kind::HowToSolve
            || shown.kind == Page::Kind::Front || shown.kind == Page::Kind::Back))
        drawPageNumber(painter, body, page + 1,
                       !isBook() ? Qt::AlignHCenter
                       : isLeft  ? Qt::AlignLeft
                                 : Qt::AlignRight);
    painter.restore();
}

QSizeF Booklet::coverPoints() const
{
    return m_content->coverPlan().size * 72 / inch;
}

void Booklet::paintCover(PagePainter &painter, const QRectF &paper) const
{
    const InLanguage language(options().language);
    const CoverPlan plan = m_content->coverPlan();
    fitPainterTo(painter, paper, plan.size);
    drawCover(painter, plan, m_content->entries, options());
    painter.restore();
}

} // namespace gridwright
