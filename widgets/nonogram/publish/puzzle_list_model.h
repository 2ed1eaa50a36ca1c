#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/formats/puzzle_file.h"
#include "model/nonogram/hints/difficulty.h"
#include "model/nonogram/puzzle/puzzle.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace gridwright {

/// Puzzles whose verdicts and grades are found in the background, one after another.
class PuzzleListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { TitleColumn, AuthorColumn, SizeColumn, VerdictColumn, GradeColumn, ColumnCount };
    enum class Thumbnails { Shown, Hidden };
    static constexpr int thumbnailSide = 56;

    struct Findings
    {
        Verdict::Kind kind = Verdict::Kind::Undecided;
        QString verdictText;
        std::optional<Grade> grade;
        /// Only for a puzzle without a picture of its own.
        std::optional<Picture> solution;
    };

    /// Cheap to copy, and safe to hand to a worker.
    struct Item
    {
        QString name; ///< The title, or else a number that it keeps when it moves.
        std::shared_ptr<const Puzzle> puzzle;
        std::shared_ptr<const Findings> findings; ///< Null until checked.

        /// The puzzle's own picture, or else a solution that was found.
        const std::optional<Picture> &picture() const;
    };

    PuzzleListModel(Seconds timePerPuzzle, Thumbnails thumbnails, QObject *parent = nullptr);

    const QList<Item> &items() const { return m_items; }
    /// Shares the puzzles with `file`. Untitled ones are numbered by their origins, or else by their rows.
    void append(const std::shared_ptr<const PuzzleFile> &file);
    void append(std::vector<Puzzle> puzzles);
    void replace(int row, Puzzle puzzle);
    void remove(int row);
    void swapWithNext(int row);

    /// Runs for as long as a puzzle is unchecked.
    JobRunner &checker() { return m_checker; }
    bool isChecking() const { return m_checker.isRunning(); }
    /// Leaves the unchecked puzzles undecided.
    void stopChecking();

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Any change of the items.
    void changed();
    void allChecked();

private:
    void checkTheRest();
    void setFindings(int row, std::shared_ptr<const Findings> findings);
    QString text(int row, Column column) const;
    QIcon thumbnail(const Item &item) const;

    Seconds m_timePerPuzzle;
    Thumbnails m_thumbnails;
    QList<Item> m_items;
    mutable QHash<const Picture *, QIcon> m_thumbnailCache;
    JobRunner m_checker;
};

} // namespace gridwright
