#include "model/blocks/editing/board_document.h"

#include "model/base/text_lines.h"
#include "model/blocks/engine/fast_game.h"
#include "model/blocks/rules/board_text.h"
#include "model/grid/transforms.h"
#include "model/grid/value_command.h"

#include <QDir>
#include <QRegularExpression>

namespace gridwright {

namespace {

SavePlan planWithNotes(const Board &board, BoardNotes notes, const Blocks &opened)
{
    // Any other number, such as a seed or a wrong program's answer, is the user's own note.
    if (notes.expected && board.blocks != opened && notes.expected->score == FastGame(opened).finish()) {
        static const QRegularExpression lastNumber(R"(\d+(?=\D*\z))");
        notes.below.replace(lastNumber, QString::number(FastGame(board.blocks).finish()));
    }
    SavePlan plan{
        (notes.above + boardText(board) + notes.below).toUtf8(), {}, BoardDocument::tr("Block board")};
    // After a change of size, a note of numbers may pass for a row.
    if (const Result<LoadedBoard> again = readBoard(plan.bytes); !again || again->board != board) {
        plan.bytes = boardText(board).toUtf8();
        plan.losses << BoardDocument::tr("the notes around the board");
    } else if (notes.undecodable) {
        plan.losses << BoardDocument::tr("the text that is not valid UTF-8 (it is saved as “�”)");
    }
    return plan;
}

} // namespace

BoardDocument::BoardDocument(const Board &board, QObject *parent)
    : Document(parent), m_model(undoStack()), m_colors(board.colors), m_firstBlocks(board.blocks)
{
    m_model.reset(board.blocks);
}

std::optional<qint64> BoardDocument::expectedScore() const
{
    if (!m_notes.expected || m_model.committedCells() != m_firstBlocks)
        return std::nullopt;
    return m_notes.expected->score;
}

Board BoardDocument::board() const
{
    const Blocks &blocks = m_model.committedCells();
    return {blocks, std::max(m_colors, highestColor(blocks))};
}

void BoardDocument::edit(const QString &undoText, const Board &board)
{
    const auto set = [this](const Board &to) {
        m_colors = to.colors;
        m_model.setCells(to.blocks);
    };
    if (this->board() != board)
        undoStack().push(new ValueCommand<Board>(undoText, {m_model.committedCells(), m_colors}, board, set));
}

void BoardDocument::resize(int side)
{
    reshape(tr("Change the Board’s Size"), side, board().colors);
}

void BoardDocument::setColors(int colors)
{
    reshape(tr("Change the Number of Colours"), board().side(), colors);
}

void BoardDocument::reshape(const QString &undoText, int side, int colors)
{
    if (m_reshapedAt != revision())
        m_beforeReshaping = board().blocks;
    Board reshaped{reframed(m_beforeReshaping, {0, 0, side, side}), colors};
    for (Block &block : reshaped.blocks.values()) {
        if (isColored(block))
            block = static_cast<Block>((block - 1) % colors + 1);
    }
    edit(undoText, reshaped);
    m_reshapedAt = revision();
}

SaveTarget BoardDocument::targetNamed(const QString &pattern) const
{
    const QString name = pattern.arg(QFileInfo(displayName()).completeBaseName());
    return {savesInPlace() ? QFileInfo(location().path).dir().filePath(name) : name};
}

SaveTarget BoardDocument::suggestedTarget() const
{
    return savesInPlace() ? SaveTarget{location().path} : targetNamed("%1.txt");
}

SavePlanner BoardDocument::planSave(const SaveTarget &)
{
    return [now = board(), notes = m_notes, opened = m_firstBlocks] {
        return planWithNotes(now, notes, opened);
    };
}

Summary BoardDocument::summary()
{
    const Board now = board();
    const Blocks small = scaled(now.blocks, Summary::thumbnailSize(now.blocks.size()));
    QImage thumbnail(small.size(), QImage::Format_ARGB32);
    forEachCell(small.area(),
                [&](Cell cell) { thumbnail.setPixelColor(cell.point(), blockColor(small[cell])); });
    return {.name = displayName(),
            .size = tr("%1 × %1, %n colour(s)", nullptr, now.colors).arg(now.side()),
            .thumbnail = thumbnail,
            .modified = isModified()};
}

Encoder BoardDocument::recoveryContent() const
{
    return [now = board(), notes = m_notes, opened = m_firstBlocks] {
        const QByteArray bytes = planWithNotes(now, notes, opened).bytes;
        return notes.undecodable ? keptUndecodable(bytes) : bytes;
    };
}

} // namespace gridwright
