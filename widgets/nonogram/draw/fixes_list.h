#pragma once

#include "model/base/job_runner.h"
#include "widgets/nonogram/draw/overlays.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace gridwright {

class OptionList;
class PuzzleDocument;

/// The best single-cell changes, as a list and as a heat map on the grid. It works only while visible.
/// Pointing at one previews it; a click or Enter applies it.
class FixesList : public QWidget
{
    Q_OBJECT

public:
    FixesList(PuzzleDocument &document, GridView &view, QWidget *parent = nullptr);

    void focusIfKeyboardLeads();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void invalidate();
    void rank();
    void showRanking(FixRanking ranking);
    void preview(int row);
    void apply(int row);

    PuzzleDocument &m_document;
    GridView &m_view;
    FixHeatLayer m_heat;
    ChangeLayer m_preview;
    std::vector<Fix> m_listed;
    OptionList *m_list;
    QLabel *m_note;
    QTimer m_delay;
    JobRunner m_runner;
};

} // namespace gridwright
