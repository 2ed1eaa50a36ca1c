#pragma once

#include "model/base/job_runner.h"
#include "model/blocks/diagnosis/printout.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace gridwright {

class BoardComparison;

/// Takes the boards that the user's program printed, and shows the first phase and cell that are wrong.
class PrintoutPage : public QWidget
{
    Q_OBJECT

public:
    explicit PrintoutPage(Blocks start, QWidget *parent = nullptr);

    void focusText();

private:
    void compare();
    void showFinding(const PrintoutFinding &finding);
    void markBoardAt(std::optional<LineRange> lines);

    Blocks m_start;
    JobRunner m_runner;
    QPlainTextEdit *m_text;
    QLineEdit *m_emptyWord;
    QLabel *m_finding;
    BoardComparison *m_boards;
    std::optional<LineRange> m_markedLines;
};

} // namespace gridwright
