#pragma once

#include "model/nonogram/formats/clue_draft.h"

#include <QTableView>

namespace gridwright {

/// The text of a doubtful file, to read and to copy from, with the lines that were left over marked.
/// A table lays out only the lines in view, which a text box would not.
class SourceView : public QTableView
{
    Q_OBJECT

public:
    explicit SourceView(const DoubtfulSource &source, QWidget *parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *) override { scrollTo(currentIndex(), PositionAtCenter); }
};

} // namespace gridwright
