#pragma once

#include "model/blocks/diagnosis/report_card.h"
#include "model/blocks/engine/timeline.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QSlider;

namespace gridwright {

class BoardComparison;

/// Which rules of the game a program holds, and the board of each beside the right game on it.
class ReportCardView : public QWidget
{
    Q_OBJECT

public:
    explicit ReportCardView(QWidget *parent = nullptr);

    /// Starts at the first broken rule.
    void setCard(std::vector<RuleVerdict> card);
    /// There must be a card.
    const Board &shownBoard() const;

private:
    void showRule();
    void showMoment();

    std::vector<RuleVerdict> m_card;
    std::optional<Timeline> m_game;
    QListWidget *m_rules;
    QLabel *m_evidence;
    BoardComparison *m_boards;
    QSlider *m_frame;
    QLabel *m_moment;
};

} // namespace gridwright
