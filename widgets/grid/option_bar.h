#pragma once

#include <QWidget>

class QHBoxLayout;

namespace gridwright {

/// A row above a grid that shows some of its children at a time. Its size never follows them, so the grid
/// stays put.
class OptionBar : public QWidget
{
    Q_OBJECT

public:
    /// Adopts `title`, which gives way where the row is too narrow.
    explicit OptionBar(QWidget *title);

    /// Takes `widget`, and hides it until it is asked for.
    QWidget *adopt(QWidget *widget);
    /// A caption for the controls after it.
    QWidget *addCaption(const QString &text);
    /// Adopted widgets, from left to right.
    void showOnly(const QWidgetList &widgets);

protected:
    void resizeEvent(QResizeEvent *) override { fitTitle(); }

private:
    void fitTitle();

    QHBoxLayout *m_row;
    QWidget *m_title;
};

} // namespace gridwright
