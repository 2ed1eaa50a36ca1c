#pragma once

#include "model/nonogram/publish/flaws.h"

#include <memory>

namespace gridwright {

namespace print {
class PagePainter;
}

/// Puzzles laid out on pages: the one layout behind the printer, its preview, PDF, SVG and PNG.
/// It never changes, so copies are cheap and any thread may paint it. Needs a QGuiApplication.
class Booklet
{
public:
    /// There must be at least one entry.
    Booklet(QList<SheetEntry> entries, const SheetOptions &options);
    explicit Booklet(const Edition &edition) : Booklet(edition.entries, edition.options) {}

    const SheetOptions &options() const;
    bool isBook() const { return options().book; }
    int pageCount() const;
    /// The entries by their numbers; see orderOf().
    const std::vector<int> &order() const;
    /// Where an entry's puzzle starts. Both count from 0.
    int firstPageOf(int entry) const;
    /// The paper and its orientation, the same for every page. The margins are part of the page.
    QPageLayout pageLayout() const;
    /// For the file's properties: that of the options, or else of a single puzzle. Empty if it is hidden.
    QString title() const;
    QString author() const;
    /// Those of its pages; see also flawsOfPuzzles().
    QList<Flaw> flaws() const;

    /// Paints a page (from 0) so that the whole sheet of paper fills `paper`. The painter has the options'
    /// typeface.
    void paintPage(print::PagePainter &painter, int page, const QRectF &paper) const;

    /// Of a book's cover: back, spine and front, with the bleed.
    QSizeF coverPoints() const;
    void paintCover(print::PagePainter &painter, const QRectF &paper) const;

private:
    struct Content;
    std::shared_ptr<const Content> m_content;
};

/// Which entry stands in each place of the whole, and so gets that number.
std::vector<int> orderOf(const QList<SheetEntry> &entries, const SheetOptions &options);

} // namespace gridwright
