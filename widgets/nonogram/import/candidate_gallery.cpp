#include "widgets/nonogram/import/candidate_gallery.h"

#include "model/base/parallel.h"
#include "model/grid/size_text.h"

#include <QPainter>

namespace gridwright {

namespace {

constexpr int tileSide = 560;

QIcon tileOf(const Candidate *candidate)
{
    QPixmap tile(tileSide, tileSide);
    tile.fill(Qt::transparent);
    if (candidate) {
        const QImage image = pictureImage(*candidate->puzzle.picture, candidate->puzzle.palette);
        constexpr int margin = 16;
        QRect place({},
                    image.size().scaled(tileSide - 2 * margin, tileSide - 2 * margin, Qt::KeepAspectRatio));
        place.moveCenter(tile.rect().center());
        QPainter painter(&tile);
        painter.fillRect(place.adjusted(-margin, -margin, margin, margin),
                         candidate->puzzle.palette.background);
        painter.drawImage(place, image);
    }
    // Selecting must not tint the inks.
    QIcon symbol(tile);
    symbol.addPixmap(tile, QIcon::Selected);
    return symbol;
}

} // namespace

CandidateGallery::CandidateGallery(QWidget *parent) : QListWidget(parent)
{
    setObjectName("gallery");
    setAccessibleName(tr("Styles"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit choiceChanged();
    });
}

void CandidateGallery::offer(const SourceImage &source, const QList<ImportSettings> &gallery)
{
    clear();
    m_ready.clear();
    m_settings = gallery;
    for (int row = 0; row < gallery.size(); ++row) {
        addItem(QString());
        describe(row);
    }
    fitTiles();
    setCurrentRow(0);
    m_runner.start(
        [this, source, gallery](const JobRunner::Context &job) {
            forEachInParallel(gallery.size(), job.stop, {}, [&](std::size_t index) {
                const auto row = static_cast<int>(index);
                job.post([this, row,
                          candidate = candidateOf(source, gallery[row], job.stop.within(usualTimeLimit))] {
                    m_ready.emplace(row, candidate);
                    describe(row);
                    hideRepetitions(row);
                    if (row == currentRow())
                        emit choiceChanged();
                });
            });
            return true;
        },
        [](bool) {});
}

const Candidate *CandidateGallery::currentCandidate() const
{
    const auto found = m_ready.find(currentRow());
    return found == m_ready.end() ? nullptr : &found->second;
}

void CandidateGallery::describe(int row)
{
    const ImportSettings &settings = m_settings[row];
    const Candidate *candidate = m_ready.contains(row) ? &m_ready.at(row) : nullptr;
    QStringList title{styleName(settings.style)};
    if (const int inks = candidate ? candidate->puzzle.palette.inkCount() : settings.inkCount; inks > 1)
        title << tr("%n ink(s)", nullptr, inks);
    if (settings.style == ImageStyle::Plain && settings.repairs)
        title << tr("repaired");
    const QString facts = !candidate ? tr("Drawing…")
                                     : sizeText(candidate->puzzle.size()) + " · "
                                           + (candidate->grade ? gradeName(*candidate->grade)
                                                               : verdictText(candidate->verdict));
    item(row)->setText(title.join(", ") + u'\n' + facts);
    item(row)->setIcon(tileOf(candidate));
}

/// Two styles can come out the same, and so do those in colour if the image has fewer inks than either
/// allows.
void CandidateGallery::hideRepetitions(int row)
{
    const Candidate &fresh = m_ready.at(row);
    const auto isAlike = [&](const Candidate &other) {
        return other.puzzle == fresh.puzzle
               || (other.settings.style == ImageStyle::Color && fresh.settings.style == ImageStyle::Color
                   && other.puzzle.palette.inkCount() == fresh.puzzle.palette.inkCount());
    };
    for (const auto &[other, candidate] : m_ready) {
        if (const int later = std::max(row, other);
            other != row && later != currentRow() && isAlike(candidate))
            setRowHidden(later, true);
    }
}

void CandidateGallery::resizeEvent(QResizeEvent *event)
{
    fitTiles();
    QListWidget::resizeEvent(event);
}

void CandidateGallery::fitTiles()
{
    constexpr int gap = 14;
    const int rows = count() > 3 ? 2 : 1;
    const QSize room =
        maximumViewportSize() - QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent) + gap, 2);
    const QSize tile(room.width() / std::max(1, (count() + rows - 1) / rows), room.height() / rows);
    const int side =
        std::max(gap, std::min(tile.width(), tile.height() - 2 * fontMetrics().lineSpacing()) - 2 * gap);
    setIconSize({side, side});
    setGridSize(tile);
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint(QSize(tile.width() - gap, side + 2 * fontMetrics().lineSpacing() + gap));
}

} // namespace gridwright
