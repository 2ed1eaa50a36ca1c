#pragma once

#include "model/nonogram/solver/verdict.h"
#include "widgets/controls/icons.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright {

class IconLabel;
class LiveCheck;
class PuzzleDocument;

/// The verdict, with an icon and in words. It is as high as the longest verdict that a stroke can bring,
/// so that what lies below it keeps still.
class VerdictCard : public QWidget
{
    Q_OBJECT

public:
    VerdictCard(const PuzzleDocument &document, LiveCheck &check, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    bool isBlank() const;
    QString details() const;
    static QString meaningOf(const Verdict &verdict);
    static QString blankAdvice();
    int tallestHeight() const;

    const PuzzleDocument &m_document;
    const LiveCheck &m_check;
    Tone m_tone = Tone::Neutral;
    IconLabel *m_icon;
    QLabel *m_title;
    QLabel *m_details;
    QPushButton *m_keepTrying;
    QPushButton *m_stop;
    QTimer m_stopDelay;
    QString m_announced; ///< Most strokes leave the verdict as it was, which is no news.
};

} // namespace gridwright
