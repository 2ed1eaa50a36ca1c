#include "widgets/blocks/edit/edit_page.h"

#include "model/blocks/rules/board_text.h"
#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/panels.h"
#include "widgets/grid/packed_cells.h"
#include "widgets/grid/tool_box.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMimeData>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>
#include <QToolButton>

namespace gridwright {

constexpr auto blocksMimeType = "application/x-gridwright-blocks-1";

EditPage::EditPage(BoardDocument &document, GameSession &session, QAction *generate, QWidget *parent)
    : QWidget(parent), m_document(document), m_session(session), m_view(new BoardView(document.model())),
      m_tools(new ToolBox(*m_view, ToolBox::Subject::BlockGame)), m_brushes(new QButtonGroup(this)),
      m_side(numberBox("boardSide", 1, limits::boardSide, 1)),
      m_colors(numberBox("boardColors", 1, limits::boardColors, 1)), m_score(scoreLabel("finalScore")),
      m_steps(plainLabel()), m_judgeNote(noteLabel())
{
    m_view->setObjectName("editBoard");
    m_view->setOutlinesHover(false);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    m_tools->addWithViewTo(*layout);
    layout->addWidget(divider(Qt::Vertical));
    layout->addWidget(makeSidePanel(generate));

    leaveUndoToWindow(*m_side);
    leaveUndoToWindow(*m_colors);
    connect(m_side, &QSpinBox::valueChanged, &document, &BoardDocument::resize);
    connect(m_colors, &QSpinBox::valueChanged, &document, &BoardDocument::setColors);
    connect(m_brushes, &QButtonGroup::idClicked, m_tools,
            [this](int id) { m_tools->setValue(static_cast<Block>(id)); });
    connect(m_tools, &ToolBox::valueChanged, this,
            [this](Block block) { m_brushes->button(block)->setChecked(true); });
    connect(&document, &Document::changed, this, &EditPage::showBoard);
    connect(&session, &GameSession::readyChanged, this, &EditPage::showScore);
    m_brushes->button(m_tools->brush().value)->setChecked(true);
    createEditActions();
    showBoard();
    showScore();
}

QWidget *EditPage::makeSidePanel(QAction *generate)
{
    auto *score = new QVBoxLayout;
    score->setSpacing(0);
    score->addWidget(noteLabel(tr("Final score")));
    score->addWidget(m_score);
    score->addWidget(m_steps);

    auto *form = new QFormLayout;
    form->addRow(tr("Size N:"), m_side);
    form->addRow(tr("Colours M:"), m_colors);
    m_judgeNote->setObjectName("judgeNote");

    auto *panel = new SidePanel(SidePanel::Width::ForTables);
    QVBoxLayout *layout = &panel->column();
    layout->addLayout(score);
    layout->addSpacing(spacing::normal);
    layout->addWidget(headingLabel(tr("Paint with")));
    layout->addLayout(makeBrushes());
    layout->addSpacing(spacing::normal);
    layout->addWidget(headingLabel(tr("Board")));
    layout->addLayout(form);
    layout->addWidget(actionButton(generate));
    layout->addWidget(m_judgeNote);
    layout->addStretch();
    return panel;
}

QLayout *EditPage::makeBrushes()
{
    constexpr int perRow = 7;
    constexpr std::array<Block, 12> blocks{emptyBlock, blackBlock, rainbowBlock, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    auto *grid = new QGridLayout;
    grid->setSpacing(spacing::tight);
    grid->setColumnStretch(perRow, 1);
    for (int index = 0; const Block block : blocks) {
        const QString key = blockNumber(block) >= 0 ? QString::number(blockNumber(block))
                            : block == blackBlock   ? "B"
                                                    : "X";
        auto *button = new QToolButton;
        button->setObjectName(QStringLiteral("brush%1").arg(blockNumber(block)));
        button->setAccessibleName(blockName(block));
        button->setToolTip(QStringLiteral("%1 (%2)").arg(blockName(block), key));
        // A button's own shortcut clicks it a moment later, when a quick typist has already painted.
        new QShortcut(key, button, button, &QAbstractButton::click);
        button->setIcon(blockIcon(block));
        button->setIconSize({32, 32});
        button->setCheckable(true);
        button->setAutoRaise(true);
        m_brushes->addButton(button, block);
        grid->addWidget(button, index / perRow, index % perRow);
        ++index;
    }
    return grid;
}

void EditPage::createEditActions()
{
    QAction *selectAll = makeAction(this, "selectAllBlocks", tr("Select &All"), QKeySequence::SelectAll);
    connect(selectAll, &QAction::triggered, m_tools, &ToolBox::selectAll);
    QAction *clear = makeAction(this, "clearBlocks", tr("&Delete"), QKeySequence::Delete);
    m_cut = makeAction(this, "cutBlocks", tr("Cu&t"), QKeySequence::Cut);
    connect(m_cut, &QAction::triggered, this, &EditPage::copySelection);
    SelectTool &selection = m_tools->selection();
    for (QAction *action : {m_cut, clear}) {
        action->setEnabled(false);
        connect(action, &QAction::triggered, &selection, &SelectTool::clearSelectedCells);
        connect(&selection, &SelectTool::areaChanged, action,
                [action, &selection] { action->setEnabled(!selection.area().isEmpty()); });
    }
    m_editActions = {clear, selectAll, m_tools->opaquePasteAction()};
}

bool EditPage::copySelection()
{
    if (m_tools->selection().area().isEmpty())
        return false;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    packCells(stream, m_tools->selection().selectedCells());
    auto *mime = new QMimeData;
    mime->setData(blocksMimeType, bytes);
    // A whole board is wanted as text too, for the user's own program.
    if (m_tools->selection().coversGrid())
        mime->setText(boardText(m_document.board()));
    QGuiApplication::clipboard()->setMimeData(mime);
    return true;
}

bool EditPage::paste(const QMimeData &mime)
{
    QDataStream stream(mime.data(blocksMimeType));
    const std::optional<Blocks> blocks = unpackCells(stream, blackBlock);
    if (blocks)
        m_tools->paste(*blocks);
    return blocks.has_value();
}

void EditPage::showBoard()
{
    const Board board = m_document.board();
    const QSignalBlocker sideBlocker(m_side);
    const QSignalBlocker colorsBlocker(m_colors);
    m_side->setValue(board.side());
    m_colors->setValue(board.colors);
    for (int color = 1; color <= limits::boardColors; ++color)
        m_brushes->button(color)->setVisible(color <= board.colors);
    if (const Block brush = m_tools->brush().value; isColored(brush) && brush > board.colors)
        m_tools->setValue(1);

    const auto empty = std::ranges::count(board.blocks.values(), emptyBlock);
    if (board.side() > judgeBoardSide || board.colors > judgeBoardColors)
        m_judgeNote->setText(tr("The judge’s boards have N up to %1 and M up to %2.")
                                 .arg(judgeBoardSide)
                                 .arg(judgeBoardColors));
    else if (empty > 0)
        m_judgeNote->setText(
            tr("%n empty cell(s). The judge’s boards have none.", nullptr, static_cast<int>(empty)));
    else
        m_judgeNote->setText(tr("This board is within the judge’s limits."));
}

void EditPage::showScore()
{
    // The old figure stays, greyed, until the new one is known.
    m_score->setEnabled(m_session.isReady());
    if (!m_session.isReady())
        return;
    m_score->setText(QString::number(m_session.autoplay().finalScore()));
    m_steps->setText(tr("The autoplay takes %n step(s).", nullptr, m_session.autoplay().stepCount()));
}

} // namespace gridwright
