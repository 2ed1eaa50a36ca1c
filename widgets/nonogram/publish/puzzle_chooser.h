#pragma once

#include "widgets/nonogram/publish/puzzle_list_model.h"

#include <QDialog>

class QTreeView;

namespace gridwright {

/// Picks one of a file's puzzles. Thumbnails give the picture away, so they are hidden for solving.
class PuzzleChooser : public QDialog
{
    Q_OBJECT

public:
    using Thumbnails = PuzzleListModel::Thumbnails;

    PuzzleChooser(const std::shared_ptr<const PuzzleFile> &file, const QString &fileName,
                  Thumbnails thumbnails, QWidget *parent = nullptr);

    /// From 0.
    int chosenIndex() const;

private:
    PuzzleListModel *m_model;
    QTreeView *m_view;
};

} // namespace gridwright
