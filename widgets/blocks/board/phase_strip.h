#pragma once

#include "model/blocks/rules/rules.h"

#include <QWidget>

class QButtonGroup;

namespace gridwright {

/// The five phases of a step in a row, with the current one lit. Each is a button.
class PhaseStrip : public QWidget
{
    Q_OBJECT

public:
    explicit PhaseStrip(QWidget *parent = nullptr);

    void setPhase(std::optional<Phase> phase);

signals:
    void phaseClicked(gridwright::Phase phase);

private:
    QButtonGroup *m_buttons;
};

} // namespace gridwright
