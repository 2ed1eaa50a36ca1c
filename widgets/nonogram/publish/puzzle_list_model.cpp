#include "widgets/nonogram/publish/puzzle_list_model.h"

#include "model/grid/size_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/nonogram/clues/verdict_icon.h"

#include <QPainter>

namespace gridwright {

namespace {

using Findings = PuzzleListModel::Findings;

Findings examine(const Puzzle &puzzle, Seconds time, const Stop &stop)
{
    Verdict verdict = checkPuzzle(puzzle, stop.within(time));
    Findings findings{verdict.kind, verdictText(verdict)};
    if (verdict.kind == Verdict::Kind::Unique)
        findings.grade = gradeOf(puzzle.clues, verdict.logic, stop.within(time));
    if (!puzzle.picture && !verdict.solutions.empty())
        findings.solution = std::move(verdict.solutions.front());
    return findings;
}

PuzzleListModel::Item itemOf(std::shared_ptr<const Puzzle> puzzle, int number)
{
    const QString title = puzzle->metadata.title.simplified();
    return {title.isEmpty() ? PuzzleListModel::tr("Puzzle %1").arg(number) : title, std::move(puzzle),
            nullptr};
}

/// On a square, so that the titles beside thumbnails line up.
QIcon squareIcon(const QImage &image)
{
    constexpr int side = 2 * PuzzleListModel::thumbnailSide; // Sharp on dense screens too.
    constexpr int padding = 4;
    const QSize size =
        image.size().scaled(side - 2 * padding, side - 2 * padding, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage fitted =
        image.scaled(size, Qt::IgnoreAspectRatio,
                     size.width() < image.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter(&pixmap).drawImage((side - size.width()) / 2, (side - size.height()) / 2, fitted);
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

} // namespace

const std::optional<Picture> &PuzzleListModel::Item::picture() const
{
    return puzzle->picture || !findings ? puzzle->picture : findings->solution;
}

PuzzleListModel::PuzzleListModel(Seconds timePerPuzzle, Thumbnails thumbnails, QObject *parent)
    : QAbstractTableModel(parent), m_timePerPuzzle(timePerPuzzle), m_thumbnails(thumbnails)
{}

void PuzzleListModel::append(std::vector<Puzzle> puzzles)
{
    append(std::make_shared<const PuzzleFile>(PuzzleFile{.puzzles = std::move(puzzles)}));
}

void PuzzleListModel::append(const std::shared_ptr<const PuzzleFile> &file)
{
    const std::vector<Puzzle> &puzzles = file->puzzles;
    if (puzzles.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(puzzles.size()) - 1);
    for (std::size_t index = 0; const Puzzle &puzzle : puzzles) {
        const int number = file->origins.empty() ? rowCount() + 1 : file->origins[index++].number;
        m_items << itemOf({file, &puzzle}, number);
    }
    endInsertRows();
    checkTheRest();
}

void PuzzleListModel::replace(int row, Puzzle puzzle)
{
    m_items[row] = itemOf(std::make_shared<const Puzzle>(std::move(puzzle)), row + 1);
    m_thumbnailCache.clear();
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    checkTheRest();
}

void PuzzleListModel::remove(int row)
{
    beginRemoveRows({}, row, row);
    m_items.removeAt(row);
    m_thumbnailCache.clear();
    endRemoveRows();
    checkTheRest();
}

void PuzzleListModel::swapWithNext(int row)
{
    beginMoveRows({}, row + 1, row + 1, {}, row);
    m_items.swapItemsAt(row, row + 1);
    endMoveRows();
    checkTheRest();
}

/// Called after every change of the rows, which is why a job can name its puzzles by row.
void PuzzleListModel::checkTheRest()
{
    m_checker.start(
        [this, items = m_items, time = m_timePerPuzzle](const JobRunner::Context &job) {
            for (int row = 0; row < items.size() && !job.stop.requested(); ++row) {
                if (items[row].findings)
                    continue;
                auto findings = std::make_shared<const Findings>(examine(*items[row].puzzle, time, job.stop));
                job.post([this, row, findings] { setFindings(row, findings); });
                job.progress((row + 1.0) / static_cast<double>(items.size()));
            }
            return true;
        },
        [this](bool) { emit allChecked(); });
    emit changed();
}

void PuzzleListModel::stopChecking()
{
    m_checker.cancel();
    const auto stopped = std::make_shared<const Findings>(Findings{.verdictText = tr("Undecided: stopped")});
    for (int row = 0; row < rowCount(); ++row) {
        if (!m_items[row].findings)
            setFindings(row, stopped);
    }
}

void PuzzleListModel::setFindings(int row, std::shared_ptr<const Findings> findings)
{
    m_items[row].findings = std::move(findings);
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    emit changed();
}

int PuzzleListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

int PuzzleListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString PuzzleListModel::text(int row, Column column) const
{
    const auto &[name, puzzle, findings] = m_items[row];
    switch (column) {
    case TitleColumn:
        return name;
    case AuthorColumn:
        return puzzle->metadata.author.simplified();
    case SizeColumn:
        return sizeText(puzzle->size());
    case VerdictColumn:
        return findings ? findings->verdictText : tr("Checking…");
    case GradeColumn:
        return findings && findings->grade ? gradeName(*findings->grade) : QString();
    case ColumnCount:
        break;
    }
    return {};
}

QIcon PuzzleListModel::thumbnail(const Item &item) const
{
    const std::optional<Picture> &picture = item.picture();
    if (!picture)
        return icon(item.findings ? "question" : "waiting");
    QIcon &cached = m_thumbnailCache[&*picture];
    if (cached.isNull())
        cached = squareIcon(pictureImage(*picture, item.puzzle->palette));
    return cached;
}

QVariant PuzzleListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Item &item = m_items[index.row()];
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::DisplayRole)
        return text(index.row(), column);
    if (role == Qt::ToolTipRole && column != GradeColumn && column != SizeColumn)
        return plainToolTip(text(index.row(), column));
    if (role == Qt::DecorationRole && column == VerdictColumn)
        return item.findings ? verdictIcon(item.findings->kind) : icon("waiting");
    if (role == Qt::DecorationRole && column == TitleColumn && m_thumbnails == Thumbnails::Shown)
        return thumbnail(item);
    return {};
}

QVariant PuzzleListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Puzzle"), tr("Author"), tr("Size"), tr("Verdict"), tr("Difficulty")}.value(
        section);
}

} // namespace gridwright
