#pragma once

#include <QWidget>

class QAction;
class QBoxLayout;
class QLabel;
class QSlider;

namespace gridwright {

/// The controls for anything that plays in steps: first, back, play or pause, step, last, a slider to scrub
/// with, and the speed. It plays nothing itself: its owner answers the signals, and sets what it shows.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    explicit TransportBar(QWidget *parent = nullptr);

    /// Positions run from 0 to `last`. None of the setters emits a request.
    void setLast(int last);
    void setPosition(int position);
    void setPlaying(bool playing);

    /// How many times faster than usual to play, from a quarter up; infinite for "instant".
    double speed() const;
    /// The stop of the speed slider, from 0, to keep in the settings.
    int speedLevel() const;
    void setSpeedLevel(int level);

    /// Left to right, for a menu. They have no shortcuts until the owner gives them some.
    QList<QAction *> transportActions() const;
    QAction *firstAction() const { return m_first; }
    QAction *backAction() const { return m_back; }
    QAction *playAction() const { return m_play; }
    QAction *stepAction() const { return m_step; }
    QAction *lastAction() const { return m_last; }

    /// Shows the words "Play" and "Step" beside their icons, where there is room for them.
    void labelMainButtons();
    /// Adds a control of the owner's between the scrub slider and the speed.
    void addControl(QWidget *control);

signals:
    /// From the slider, and from the first and last buttons.
    void seekRequested(int position);
    void backRequested();
    void stepRequested();
    /// Playing may be requested at the end too, where it means from the start.
    void playRequested(bool playing);
    void speedChanged(double speed);

private:
    QAction *addButton(const QString &name, const QString &text);
    void updateActions();
    void showSpeed();

    QBoxLayout *m_layout;
    QAction *m_first;
    QAction *m_back;
    QAction *m_play;
    QAction *m_step;
    QAction *m_last;
    QSlider *m_scrub;
    QSlider *m_speed;
    QLabel *m_speedLabel;
    bool m_playing = false;
};

} // namespace gridwright
