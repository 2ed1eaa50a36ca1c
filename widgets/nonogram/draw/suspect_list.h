#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/repair/suspects.h"
#include "widgets/nonogram/draw/option_list.h"

class QLabel;

namespace gridwright {

class ClueGridView;
class PuzzleDocument;

/// The likely typos of clues without a solution. It searches only while visible.
class SuspectList : public QWidget
{
    Q_OBJECT

public:
    SuspectList(PuzzleDocument &document, ClueGridView &view, QWidget *parent = nullptr);

signals:
    /// Empty when none is pointed at.
    void previewChanged(const gridwright::Picture &picture);

protected:
    void showEvent(QShowEvent *) override { search(); }
    void hideEvent(QHideEvent *) override { search(); }

private:
    void search();
    void list(std::vector<Typo> suspects);
    void preview(int row);

    PuzzleDocument &m_document;
    ClueGridView &m_view;
    std::vector<Typo> m_suspects;
    OptionList *m_list;
    QLabel *m_note;
    JobRunner m_runner;
};

} // namespace gridwright
