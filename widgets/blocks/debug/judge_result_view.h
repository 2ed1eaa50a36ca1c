#pragma once

#include "model/problems/problems.h"
#include "widgets/controls/icons.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace gridwright {

class IconLabel;
class SuspectView;

/// What a test of a program found: the verdict, the input and answers, and the mistakes that fit.
class JudgeResultView : public QWidget
{
    Q_OBJECT

public:
    explicit JudgeResultView(QWidget *parent = nullptr);

    /// In place of a judgement.
    void showMessage(Tone tone, const QString &text);
    void showJudgement(const Judgement &judgement, JudgeProblem problem);

private:
    IconLabel *m_icon;
    QLabel *m_headline;
    QTabWidget *m_pages;
    SuspectView *m_suspects;
    QPlainTextEdit *m_input;
    QPlainTextEdit *m_expected;
    QPlainTextEdit *m_got;
    QPlainTextEdit *m_errors;
};

} // namespace gridwright
