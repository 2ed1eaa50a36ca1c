#pragma once

#include "model/blocks/editing/board_model.h"
#include "model/blocks/rules/board_text.h"
#include "model/workspace/document.h"

namespace gridwright {

constexpr QLatin1StringView blockGame("blocks");

/// The board that a game starts from. Playing never changes it.
class BoardDocument : public Document
{
    Q_OBJECT

public:
    explicit BoardDocument(const Board &board = {Blocks({5, 5}), judgeBoardColors},
                           QObject *parent = nullptr);

    BoardModel &model() { return m_model; }
    /// Saving keeps them around the board.
    void setNotes(BoardNotes notes) { m_notes = std::move(notes); }
    /// What the text that it was read from says it scores; nothing once it has been edited.
    std::optional<qint64> expectedScore() const;

    /// Without an open stroke.
    Board board() const;

    // Each of these is one undo step, unless nothing changes.
    void edit(const QString &undoText, const Board &board);
    /// Keeps the top left corner; new cells are empty.
    void resize(int side);
    /// Blocks of the colours that go take the colours that stay, in turn.
    void setColors(int colors);

    /// Beside the board's file. `pattern` holds the board's name as %1.
    SaveTarget targetNamed(const QString &pattern) const;

    QString game() const override { return blockGame; }
    QStringList saveFilters() const override { return {tr("Block board (*.txt)")}; }
    SaveTarget suggestedTarget() const override;
    SavePlanner planSave(const SaveTarget &target) override;
    Summary summary() override;
    QString kind() const override { return QStringLiteral("blocks"); }
    Encoder recoveryContent() const override;

private:
    /// Starts from the board before a run of such changes, so that going down and up again loses no block.
    void reshape(const QString &undoText, int side, int colors);

    BoardModel m_model;
    int m_colors;
    Blocks m_firstBlocks;
    BoardNotes m_notes;
    Blocks m_beforeReshaping;
    std::optional<quint64> m_reshapedAt; ///< The revision.
};

} // namespace gridwright
