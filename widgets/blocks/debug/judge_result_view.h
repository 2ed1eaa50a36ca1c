#pragma once

#include "model/problems/problems.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/panels.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace gridwright {

class BoardComparison;
class SuspectView;
class TracedGameView;

/// What a test of a program found: the verdict, its game, the mistakes that fit, and the texts.
class JudgeResultView : public QWidget
{
    Q_OBJECT

public:
    explicit JudgeResultView(QWidget *parent = nullptr);

    /// In place of a judgement. `output` is shown as it is, in a fixed-width font.
    void showMessage(Tone tone, const QString &text, const QString &notes = {}, const QString &output = {});
    void showJudgement(const Judgement &judgement);
    TracedGameView &gameView() const { return *m_game; }

private:
    QWidget *makeTextsPage();

    Card *m_card;
    QPlainTextEdit *m_details;
    QTabWidget *m_pages;
    TracedGameView *m_game;
    SuspectView *m_suspects;
    QLabel *m_printoutText;
    BoardComparison *m_printout;
    QPlainTextEdit *m_input;
    QPlainTextEdit *m_expected;
    QPlainTextEdit *m_got;
    QPlainTextEdit *m_errors;
};

} // namespace gridwright
