#pragma once

#include "model/nonogram/publish/sheet.h"

#include <memory>

class QPainter;

namespace gridwright {

/// Puzzles laid out on pages: the one layout behind the printer, its preview, PDF, SVG and PNG.
/// It never changes, so copies are cheap and any thread may paint it. Needs a QGuiApplication.
class Booklet
{
public:
    /// There must be at least one entry.
    Booklet(QList<SheetEntry> entries, const SheetOptions &options);

    int pageCount() const;
    /// Where an entry's puzzle starts. Both count from 0.
    int firstPageOf(int entry) const;
    /// The paper and its orientation, the same for every page. The margins are part of the page.
    QPageLayout pageLayout() const;
    /// That of the options, or else of a single puzzle; otherwise empty.
    QString title() const;

    /// Paints a page (from 0) so that the whole sheet of paper fills `paper`.
    void paintPage(QPainter &painter, int page, const QRectF &paper) const;

private:
    struct Content;
    std::shared_ptr<const Content> m_content;
};

} // namespace gridwright
