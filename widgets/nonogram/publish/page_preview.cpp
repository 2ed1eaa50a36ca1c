#include "widgets/nonogram/publish/page_preview.h"

#include "model/nonogram/publish/output.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/image_view.h"

#include <QBoxLayout>
#include <QToolButton>

namespace gridwright {

PagePreview::PagePreview(QWidget *parent)
    : QWidget(parent), m_view(new ImageView), m_position(new QLabel),
      m_previous(makeAction(this, "previousPage", tr("Previous Page"), Qt::Key_PageUp, "arrow-left")),
      m_next(makeAction(this, "nextPage", tr("Next Page"), Qt::Key_PageDown, "arrow-right"))
{
    m_view->setAccessibleName(tr("Preview of the page"));
    m_position->setObjectName("pagePosition");
    auto *row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(toolButton(m_previous));
    row->addWidget(m_position);
    row->addWidget(toolButton(m_next));
    row->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 1);
    layout->addLayout(row);

    connect(m_previous, &QAction::triggered, this, [this] { showPage(m_page - 1); });
    connect(m_next, &QAction::triggered, this, [this] { showPage(m_page + 1); });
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

void PagePreview::showPage(int page)
{
    if (!m_booklet)
        return;
    const int count = m_booklet->pageCount();
    m_page = std::clamp(page, 0, count - 1);
    m_position->setText(tr("Page %1 of %2").arg(m_page + 1).arg(count));
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(m_page < count - 1);
    // Painted at twice the size, or thin lines would come out uneven.
    m_painter.start([booklet = *m_booklet, shown = m_page, bounds = 2 * m_view->roomInPixels()](
                        const JobRunner::Context &) { return pageImage(booklet, shown, bounds); },
                    [this](const QImage &image) { m_view->setImage(image); });
}

} // namespace gridwright
