#include "widgets/nonogram/import/corners_dialog.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/import/corner_view.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/manual_dialog.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gridwright {

namespace {

QPolygonF likeliestCorners(const QImage &image, const Stop &stop)
{
    if (const std::optional<Page> page = readPage(image, stop))
        return page->corners;
    // With room for the clues at the top and the left.
    return QTransform::fromScale(image.width(), image.height())
        .map(QPolygonF({{0.3, 0.3}, {0.9, 0.3}, {0.9, 0.9}, {0.3, 0.9}}));
}

} // namespace

CornersDialog::CornersDialog(const Source &source, const QPolygonF &corners, QWidget *parent)
    : QDialog(parent), m_reading{.source = source}, m_banner(new Banner), m_view(new CornerView)
{
    setObjectName("cornersDialog");
    setWindowTitle(tr("Read as a Puzzle"));
    auto *progress = new ProgressRow(m_runner);
    progress->setText(tr("Reading the image…"));
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    addManualButton(*buttons, "images.md");
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(
        plainLabel(tr("Drag the four corners onto those of the playing area, without the clues.")));
    layout->addWidget(m_view, 1);
    layout->addWidget(noteLabel(m_view->accessibleDescription()));
    layout->addWidget(progress);
    layout->addWidget(buttons);
    m_read = buttons->addButton(tr("&Read"), QDialogButtonBox::AcceptRole);
    m_read->setObjectName("read");
    m_read->setDefault(true);
    m_read->setEnabled(false);
    m_view->setFocus();
    resize(900, 640);

    connect(progress, &ProgressRow::cancelled, this, [this] {
        if (m_view->image().isNull())
            reject();
    });
    load(corners);
}

void CornersDialog::load(const QPolygonF &corners)
{
    m_runner.start(
        [source = m_reading.source, corners](const JobRunner::Context &job) {
            const Result<QImage> image = pageImageOf(source, job.stop);
            return std::pair(image,
                             image && corners.isEmpty() ? likeliestCorners(*image, job.stop) : corners);
        },
        [this](const std::pair<Result<QImage>, QPolygonF> &loaded) {
            const auto &[image, start] = loaded;
            if (!image) {
                m_banner->showMessage(Tone::Error, image.error().describe(tr("Image")));
                return;
            }
            m_view->setImage(*image);
            m_view->setCorners(start);
            m_read->setEnabled(true);
        });
}

void CornersDialog::accept()
{
    if (m_view->image().isNull())
        return;
    m_runner.start([image = m_view->image(), corners = m_view->corners()](
                       const JobRunner::Context &job) { return readPageWithin(image, corners, job.stop); },
                   [this](std::optional<Page> page) {
                       if (!page) {
                           m_banner->showMessage(Tone::Warning,
                                                 tr("No puzzle was found within these corners."));
                           return;
                       }
                       m_reading.page = *std::move(page);
                       QDialog::accept();
                   });
}

void CornersDialog::done(int result)
{
    m_runner.cancel();
    QDialog::done(result);
}

} // namespace gridwright
