#pragma once

#include "model/problems/problems.h"
#include "widgets/controls/icons.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace gridwright {

class BoardComparison;
class IconLabel;
class SuspectView;
class TracedGameView;

/// What a test of a program found: the verdict, its game, the mistakes that fit, and the texts.
class JudgeResultView : public QWidget
{
    Q_OBJECT

public:
    explicit JudgeResultView(QWidget *parent = nullptr);

    /// In place of a judgement. `details` is shown as it is, in a fixed-width font.
    void showMessage(Tone tone, const QString &text, const QString &details = {});
    void showJudgement(const Judgement &judgement);
    TracedGameView &gameView() const { return *m_game; }

private:
    QWidget *makeTextsPage();

    IconLabel *m_icon;
    QLabel *m_headline;
    QLabel *m_notes;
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
