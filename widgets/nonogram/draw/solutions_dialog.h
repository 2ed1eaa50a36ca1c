#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/solver/verdict.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QSpinBox;

namespace gridwright {

class SolutionView;

/// Counts a puzzle's solutions, and pages through them. Accepting it takes the one that is shown.
class SolutionsDialog : public QDialog
{
    Q_OBJECT

public:
    SolutionsDialog(const Puzzle &puzzle, QWidget *parent);

    /// Once it has been accepted.
    const Picture &shown() const;

private:
    void showCount(SolutionCount count);
    void showSolution();

    Palette m_palette;
    std::vector<Picture> m_solutions;
    JobRunner m_counter;
    QLabel *m_summary;
    SolutionView *m_view;
    QSpinBox *m_number;
    QLabel *m_difference;
    QPushButton *m_take = nullptr;
};

} // namespace gridwright
