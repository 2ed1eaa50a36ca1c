#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/publish/booklet.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace gridwright {

class ImageView;

/// One page of a booklet at a time, or two facing ones of a book, painted in the background.
class PagePreview : public QWidget
{
    Q_OBJECT

public:
    explicit PagePreview(QWidget *parent = nullptr);

    /// Stays on the same page, if the booklet has it. Turns to the `selected` puzzle when that has changed.
    void setBooklet(const Booklet &booklet, int selected);
    const std::optional<Booklet> &booklet() const { return m_booklet; }
    void turnTo(int selected);
    void clear();
    /// In place of the pages, if it is a book.
    void showCover(bool shown);
    /// A button at the left of the arrows.
    void addCornerAction(QAction *action);

private:
    int pagesAtOnce() const;
    void showPage(int page);

    std::optional<Booklet> m_booklet;
    bool m_showsCover = false;
    QHBoxLayout *m_bar;
    int m_page = 0;
    int m_selected = 0;
    JobRunner m_painter;
    ImageView *m_view;
    QLabel *m_position;
    QAction *m_previous;
    QAction *m_next;
};

} // namespace gridwright
