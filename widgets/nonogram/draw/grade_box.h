#pragma once

#include "model/base/job_runner.h"
#include "widgets/nonogram/draw/problem_layers.h"

#include <QWidget>

class QLabel;

namespace gridwright {

class PuzzleDocument;

/// The part of the card for a puzzle with one solution: its grade, between Easier and Harder.
class GradeBox : public QWidget
{
    Q_OBJECT

public:
    GradeBox(PuzzleDocument &document, GridView &view, QWidget *parent = nullptr);

    QList<QAction *> puzzleActions() const { return {m_easier, m_harder}; }

private:
    void refresh();
    void changeGrade(int step);
    void setNote(const QString &text, Mask changed = {});

    PuzzleDocument &m_document;
    GridView &m_view;
    CellSetLayer m_changed;
    QAction *m_easier;
    QAction *m_harder;
    QLabel *m_grade;
    QLabel *m_length;
    QLabel *m_note;
    JobRunner m_runner;
};

} // namespace gridwright
