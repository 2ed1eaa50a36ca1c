#pragma once

#include "model/nonogram/publish/sheet.h"

#include <memory>

class QPainter;

namespace gridwright {

/// Something that a printer or a buyer would reject.
struct Flaw
{
    std::optional<int> entry; ///< Of the edition, if it is about one.
    QString text;

    bool operator==(const Flaw &) const = default;
};

/// Puzzles laid out on pages: the one layout behind the printer, its preview, PDF, SVG and PNG.
/// It never changes, so copies are cheap and any thread may paint it. Needs a QGuiApplication.
class Booklet
{
public:
    /// There must be at least one entry.
    Booklet(QList<SheetEntry> entries, const SheetOptions &options);

    bool isBook() const;
    int pageCount() const;
    /// Where an entry's puzzle starts. Both count from 0.
    int firstPageOf(int entry) const;
    /// The paper and its orientation, the same for every page. The margins are part of the page.
    QPageLayout pageLayout() const;
    /// That of the options, or else of a single puzzle; otherwise empty.
    QString title() const;
    /// Those of its pages; see also flawsOfPuzzles().
    QList<Flaw> flaws() const;

    /// Paints a page (from 0) so that the whole sheet of paper fills `paper`.
    void paintPage(QPainter &painter, int page, const QRectF &paper) const;

private:
    struct Content;
    std::shared_ptr<const Content> m_content;
};

/// Those that are not proven unique, and duplicates.
QList<Flaw> flawsOfPuzzles(const QList<SheetEntry> &entries);

/// Which entry stands in each place of the whole, and so gets that number.
std::vector<int> orderOf(const QList<SheetEntry> &entries, const SheetOptions &options);

} // namespace gridwright
