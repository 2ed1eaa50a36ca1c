#pragma once

#include "model/blocks/editing/board_model.h"
#include "model/workspace/document.h"

namespace gridwright {

/// The board that a game starts from. Playing never changes it.
class BoardDocument : public Document
{
    Q_OBJECT

public:
    explicit BoardDocument(QObject *parent = nullptr);

    BoardModel &model() { return m_model; }
    /// Without an open stroke.
    Board board() const;

    /// Replaces the board without an undo step.
    void reset(const Board &board);

    // Each of these is one undo step, unless nothing changes.
    void edit(const QString &undoText, const Board &board);
    /// Keeps the top left corner; new cells are empty.
    void resize(int side);
    /// Blocks of the colours that go take the colours that stay, in turn.
    void setColors(int colors);

    QString kind() const override { return QStringLiteral("blocks"); }
    Encoder recoveryContent() const override;

private:
    BoardModel m_model;
    int m_colors = 1;
};

/// Writes the judge's format.
Encoder boardEncoder(Board board);

} // namespace gridwright
