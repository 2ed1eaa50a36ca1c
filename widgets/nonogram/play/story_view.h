#pragma once

#include "model/nonogram/hints/wording.h"
#include "model/nonogram/puzzle/puzzle.h"

#include <QTextEdit>

namespace gridwright {

/// The words beside the grid: a hint, a step of the replay, or what a win reveals. Nothing that it is
/// given is taken for HTML.
class StoryView : public QTextEdit
{
    Q_OBJECT

public:
    explicit StoryView(QWidget *parent = nullptr);

    void showNote(const QString &text);
    /// `ending` follows the hint, and may be empty. Returns the words that this stage adds.
    QString showHint(const HintText &text, HintStage stage, const QString &ending = {});
    /// `solved` is the player's picture; the author's is shown too if it differs.
    void showWin(const Puzzle &puzzle, const Picture &solved);

    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    void addParagraph(const QString &text, QFont::Weight weight = QFont::Normal);
    void addPicture(const Picture &picture, const Palette &palette);
    QTextCursor newBlock();
};

} // namespace gridwright
