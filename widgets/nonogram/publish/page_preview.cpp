#include "widgets/nonogram/publish/page_preview.h"

#include "model/nonogram/publish/output.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/image_view.h"
#include "widgets/controls/metrics.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace gridwright {

namespace {

/// One of the two may be the inside of a cover.
QImage facingPages(const Booklet &booklet, int left, QSize bounds)
{
    QImage both;
    for (int page = std::max(left, 0); page <= std::min(left + 1, booklet.pageCount() - 1); ++page) {
        const QImage one = pageImage(booklet, page, {bounds.width() / 2, bounds.height()});
        if (both.isNull()) {
            both = QImage(2 * one.width() + 2, one.height(), QImage::Format_RGB32);
            both.fill(Qt::gray);
        }
        QPainter(&both).drawImage((page - left) * (one.width() + 2), 0, one);
    }
    return both;
}

} // namespace

PagePreview::PagePreview(QWidget *parent)
    : QWidget(parent), m_bar(new QHBoxLayout), m_view(new ImageView), m_position(new QLabel),
      m_previous(makeAction(this, "previousPage", tr("Previous Page"), Qt::Key_PageUp, "arrow-left")),
      m_next(makeAction(this, "nextPage", tr("Next Page"), Qt::Key_PageDown, "arrow-right"))
{
    m_view->setAccessibleName(tr("Preview of the page"));
    m_position->setObjectName("pagePosition");
    // Above the pages and before the words, where nothing that changes can move the arrows.
    m_bar->addWidget(toolButton(m_previous));
    m_bar->addWidget(toolButton(m_next));
    m_position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->addWidget(m_position, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addLayout(m_bar);
    layout->addWidget(m_view, 1);

    connect(m_previous, &QAction::triggered, this, [this] { showPage(m_page - pagesAtOnce()); });
    connect(m_next, &QAction::triggered, this, [this] { showPage(m_page + pagesAtOnce()); });
    connect(m_view, &ImageView::resized, this, [this] { showPage(m_page); });
}

void PagePreview::setBooklet(const Booklet &booklet, int selected)
{
    m_booklet = booklet;
    showPage(std::exchange(m_selected, selected) == selected ? m_page : booklet.firstPageOf(selected));
}

void PagePreview::turnTo(int selected)
{
    if (m_booklet && std::exchange(m_selected, selected) != selected)
        showPage(m_booklet->firstPageOf(selected));
}

void PagePreview::clear()
{
    m_booklet.reset();
    m_painter.cancel();
    m_view->setImage({});
    m_position->clear();
    m_previous->setEnabled(false);
    m_next->setEnabled(false);
}

void PagePreview::showCover(bool shown)
{
    m_showsCover = shown;
    showPage(m_page);
}

void PagePreview::addCornerAction(QAction *action)
{
    m_bar->insertWidget(0, toolButton(action));
}

int PagePreview::pagesAtOnce() const
{
    return m_booklet && m_booklet->isBook() ? 2 : 1;
}

void PagePreview::showPage(int page)
{
    if (!m_booklet)
        return;
    const int count = m_booklet->pageCount();
    m_page = std::clamp(page, 0, count - 1);
    // A book opens on a right-hand page.
    const int first = m_booklet->isBook() ? m_page - 1 + m_page % 2 : m_page;
    const int last = first + pagesAtOnce() - 1;
    m_position->setText(first < last && first >= 0 && last < count
                            ? tr("Pages %1 and %2 of %3").arg(first + 1).arg(last + 1).arg(count)
                            : tr("Page %1 of %2").arg(m_page + 1).arg(count));
    const bool isCover = m_showsCover && m_booklet->isBook();
    if (const QSizeF inches = m_booklet->coverPoints() / 72; isCover)
        m_position->setText(tr("Cover for %n page(s): %1 × %2 in", nullptr, count)
                                .arg(inches.width(), 0, 'f', 3)
                                .arg(inches.height(), 0, 'f', 3));
    m_previous->setEnabled(first > 0 && !isCover);
    m_next->setEnabled(last < count - 1 && !isCover);
    // Painted at twice the size, or thin lines would come out uneven.
    m_painter.start(
        [booklet = *m_booklet, first, isCover,
         bounds = 2 * m_view->roomInPixels()](const JobRunner::Context &) {
            if (isCover)
                return coverImage(booklet, bounds);
            return booklet.isBook() ? facingPages(booklet, first, bounds) : pageImage(booklet, first, bounds);
        },
        [this](const QImage &image) { m_view->setImage(image); });
}

} // namespace gridwright
