#pragma once

#include "model/base/job_runner.h"
#include "model/blocks/diagnosis/diagnosis.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTabWidget;

namespace gridwright {

class SuspectView;

/// "I got a different score": names the known mistakes that give it, or compares printed boards.
class ExplainDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ExplainDialog(const Board &board, QWidget *parent = nullptr);

    const Board &board() const { return m_board; }

private:
    void explain();
    void showDiagnosis(Diagnosis diagnosis, qint64 score);

    Board m_board;
    JobRunner m_runner;
    QLineEdit *m_score;
    QLabel *m_verdict;
    QTabWidget *m_pages;
    SuspectView *m_suspects;
    QLabel *m_noSuspects;
};

} // namespace gridwright
