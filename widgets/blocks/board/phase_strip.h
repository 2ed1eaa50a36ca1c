#pragma once

#include "model/blocks/rules/rules.h"

#include <QWidget>

class QAbstractButton;
class QButtonGroup;

namespace gridwright {

/// The five phases of a step in a row, with the current one lit. Each is a button.
class PhaseStrip : public QWidget
{
    Q_OBJECT

public:
    explicit PhaseStrip(QWidget *parent = nullptr);

    void setPhase(std::optional<Phase> phase);
    /// The search for groups comes before the phases, if it is shown at all.
    void setSearch(bool isShown, bool isLit);

signals:
    void phaseClicked(gridwright::Phase phase);
    void searchClicked();

private:
    QButtonGroup *m_buttons;
    QAbstractButton *m_search;
    QWidget *m_afterSearch;
};

} // namespace gridwright
