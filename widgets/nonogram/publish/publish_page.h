#pragma once

#include "widgets/nonogram/publish/publisher.h"

#include <QWidget>

class QCheckBox;
class QListWidget;
class QMenu;
class QPushButton;

namespace gridwright {

class CollectionPreview;
class SheetForm;

/// The action that leads to a PublishPage, beside Draw and Test-solve.
QAction *makePublishMode(QObject *parent);

/// The pages of a collection, large, with what is wrong with them below, and their settings at the side.
class PublishPage : public QWidget
{
    Q_OBJECT

public:
    /// The collection keeps the settings, and must outlive the page. Exports are named after `named`.
    PublishPage(CollectionDocument &collection, const Document &named, Banner &banner);

    CollectionPreview &preview() const { return *m_preview; }
    /// Turns to this puzzle.
    void select(int row);
    void focusSettings();
    void print() { m_publisher->print(); }
    bool isWriting() const { return m_publisher->writer().isRunning(); }
    QAction *exportMenu() const;
    /// For an owner that can draw puzzles anew. Without it nothing is offered.
    void setRedrawer(std::function<void(const QList<int> &rows)> redraw) { m_redraw = std::move(redraw); }

signals:
    void flawChosen(int row);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeSide();
    QWidget *makeCheck();
    Publisher::Selection selectionFor(const Exporter &exporter) const;
    void takeOptions(const SheetOptions &options, int field = -1);
    void chooseCoverImage();
    void listFlaws(QList<Flaw> flaws);
    void refresh();

    CollectionDocument &m_collection;
    const Document &m_named;
    Banner &m_banner;
    Publisher *m_publisher;
    CollectionPreview *m_preview;
    SheetForm *m_form;
    QCheckBox *m_onlySelected;
    QWidget *m_check = nullptr;
    QListWidget *m_flaws;
    QPushButton *m_smaller;
    QAction *m_print;
    QMenu *m_export;
    JobRunner m_imageReader;
    std::function<void(const QList<int> &)> m_redraw;
    QList<int> m_tooLarge;
    int m_row = 0;
};

} // namespace gridwright
