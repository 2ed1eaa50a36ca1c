#pragma once

#include "model/blocks/diagnosis/diagnosis.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace gridwright {

class BoardDisplay;
class PhaseStrip;

/// The right board and another one side by side, with the cells that differ outlined.
class BoardComparison : public QWidget
{
    Q_OBJECT

public:
    explicit BoardComparison(const QString &otherTitle, QWidget *parent = nullptr);

    void showBoards(const Blocks &right, const Blocks &other);
    /// Both games after one phase of the step at which they part.
    void showPhase(const Divergence &divergence, Phase phase);
    /// Shows which blocks each game removes; that may be none, or no group at all.
    void liftCells(const std::vector<Cell> &right, const std::vector<Cell> &other);

private:
    BoardDisplay *m_right;
    BoardDisplay *m_other;
};

/// Explains one of several diagnoses, and shows the step at which it leaves the right game.
class SuspectView : public QWidget
{
    Q_OBJECT

public:
    explicit SuspectView(QWidget *parent = nullptr);

    /// There must be at least one.
    void setSuspects(std::vector<Suspect> suspects);

private:
    void showSuspect();
    void showPhase(Phase phase);

    std::vector<Suspect> m_suspects;
    QComboBox *m_choice;
    QLabel *m_explanation;
    QLabel *m_divergence;
    BoardComparison *m_boards;
    PhaseStrip *m_phases;
};

} // namespace gridwright
