#include "model/blocks/editing/board_document.h"

#include "model/blocks/rules/board_text.h"
#include "model/grid/transforms.h"
#include "model/grid/value_command.h"

namespace gridwright {

BoardDocument::BoardDocument(QObject *parent) : Document(parent), m_model(undoStack())
{
    constexpr int side = 5;
    reset({Blocks({side, side}), judgeBoardColors});
}

Board BoardDocument::board() const
{
    const Blocks &blocks = m_model.committedCells();
    return {blocks, std::max(m_colors, highestColor(blocks))};
}

void BoardDocument::reset(const Board &board)
{
    m_colors = board.colors;
    m_model.reset(board.blocks);
}

void BoardDocument::edit(const QString &undoText, const Board &board)
{
    const auto set = [this](const Board &to) {
        m_colors = to.colors;
        m_model.setCells(to.blocks);
    };
    if (const Board before = this->board(); before != board)
        undoStack().push(new ValueCommand<Board>(undoText, before, board, set));
}

void BoardDocument::resize(int side)
{
    Board resized = board();
    resized.blocks = reframed(resized.blocks, {0, 0, side, side});
    edit(tr("Change the board’s size"), resized);
}

void BoardDocument::setColors(int colors)
{
    Board recolored{board().blocks, colors};
    for (Block &block : recolored.blocks.values()) {
        if (isColored(block))
            block = static_cast<Block>((block - 1) % colors + 1);
    }
    edit(tr("Change the number of colours"), recolored);
}

Encoder BoardDocument::recoveryContent() const
{
    return boardEncoder(board());
}

Encoder boardEncoder(Board board)
{
    return [board = std::move(board)]() -> Result<QByteArray> { return boardText(board).toLatin1(); };
}

} // namespace gridwright
