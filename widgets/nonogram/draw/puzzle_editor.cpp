#include "widgets/nonogram/draw/puzzle_editor.h"

#include "model/grid/size_text.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/panels.h"
#include "widgets/grid/tool_box.h"
#include "widgets/nonogram/draw/clue_editor.h"
#include "widgets/nonogram/draw/corner_preview.h"
#include "widgets/nonogram/draw/difficulty_view.h"
#include "widgets/nonogram/draw/metadata_panel.h"
#include "widgets/nonogram/draw/palette_files.h"
#include "widgets/nonogram/draw/palette_panel.h"
#include "widgets/nonogram/draw/picture_menu.h"
#include "widgets/nonogram/draw/puzzle_clipboard.h"
#include "widgets/nonogram/draw/text_tool.h"
#include "widgets/nonogram/draw/verdict_card.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace gridwright {

namespace {

/// The length of the run of equal cells through `cell`.
int runLength(const Picture &picture, Cell cell, Axis axis)
{
    const QPoint step = axis == Axis::Row ? QPoint(1, 0) : QPoint(0, 1);
    int length = 1;
    for (const QPoint direction : {step, -step}) {
        for (Cell next = Cell::at(cell.point() + direction);
             picture.contains(next) && picture[next] == picture[cell];
             next = Cell::at(next.point() + direction))
            ++length;
    }
    return length;
}

} // namespace

PuzzleEditor::PuzzleEditor(PuzzleDocument &document, Banner &banner, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(new ClueGridView(document.picture(), document.clues())),
      m_showTracing(makeAction(this, "showTracing", tr("Image to T&race"), Qt::Key_T)),
      m_tracing(*m_view, document, *m_showTracing), m_locks(*m_view, document),
      m_lockBrush{.value = LockModel::locked, .keptBits = LockModel::given},
      m_givenBrush{.value = LockModel::given, .keptBits = LockModel::locked},
      m_verdict(new VerdictCard(document, *m_view)), m_difficulty(new DifficultyView(document, *m_view)),
      m_tools(new ToolBox(*m_view)), m_palette(new PalettePanel(document, *m_tools)),
      m_clipboard(new PuzzleClipboard(document, *m_tools, banner, this)),
      m_pictureMenu(new PictureMenu(document, *m_tools, this)),
      m_removeTracing(makeAction(this, "removeTracing", tr("Re&move the Image to Trace"))),
      m_unlockAll(makeAction(this, "unlockAll", tr("Unloc&k All Cells"))),
      m_removeGivens(makeAction(this, "removeGivens", tr("Remo&ve All Given Cells"))),
      m_editClue(makeAction(this, "editClue", tr("&Edit the Clues"), Qt::Key_F2))
{
    m_view->setObjectName("pictureView");
    m_view->setAccessibleName(tr("Picture"));
    m_view->setCornerContent(new CornerPreview(document.picture()));
    connect(m_verdict, &VerdictCard::typoWanted, this, &PuzzleEditor::typoWanted);
    connect(m_editClue, &QAction::triggered, m_view, [this, editor = new ClueEditor(document, *m_view)] {
        editor->edit(lineThrough(m_view->activeCell().value_or(m_view->cursorCell()), Axis::Row));
    });
    TextTool::addTo(*m_tools, document, *m_view);
    addLockTools();
    new PaletteFiles(document, banner, *m_palette->menu());
    m_pictureMenu->addAction(m_removeTracing);
    m_pictureMenu->addSeparator();
    m_pictureMenu->addMenu(m_palette->menu());
    m_showTracing->setCheckable(true);
    m_showTracing->setChecked(true);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    m_tools->addWithViewTo(*layout);
    layout->addWidget(divider(Qt::Vertical));
    layout->addWidget(createSidePanel());

    connect(m_removeTracing, &QAction::triggered, this, [this] { m_document.setTracing({}); });
    connect(&document, &PuzzleDocument::tracingChanged, this, &PuzzleEditor::followTracing);
    connect(&document, &PuzzleDocument::unsolvedChanged, this, &PuzzleEditor::followUnsolved);
    connect(&document.picture(), &CellModel::cellsChanged, this, &PuzzleEditor::countFilled);
    connect(&m_view->input(), &GridInput::pointerChanged, this, &PuzzleEditor::statusChanged);
    connect(&document.check(), &LiveCheck::changed, this, &PuzzleEditor::statusChanged);
    connect(m_view, &GridView::activeCellChanged, this, &PuzzleEditor::statusChanged);
    connect(&m_tools->selection(), &SelectTool::areaChanged, this, &PuzzleEditor::statusChanged);
    followTracing();
    followUnsolved();
    countFilled();
}

QWidget *PuzzleEditor::createSidePanel()
{
    auto *content = new SidePanel;
    QVBoxLayout *layout = &content->column();
    layout->addWidget(m_palette);
    layout->addWidget(m_verdict);
    layout->addWidget(m_difficulty);
    // The card changes its height with the verdict, and what stands at the bottom keeps still.
    layout->addStretch();
    layout->addWidget(new MetadataPanel(m_document));

    auto *panel = new QScrollArea;
    panel->setWidget(content);
    panel->setWidgetResizable(true);
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setFixedWidth(content->sizeHint().width());
    // So that it makes room for the scroll bar.
    content->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    return panel;
}

void PuzzleEditor::addLockTools()
{
    LockModel &locks = m_document.locks();
    m_tools->selection().moveAlong(locks);
    m_tools->addTool(
        makeAction(this, "tool-lock", tr("Lock cells so that fixes leave them alone"), Qt::Key_K, "lock"),
        std::make_unique<PencilTool>(locks, m_lockBrush, tr("Lock Cells")));
    m_tools->addTool(makeAction(this, "tool-give", tr("Mark given cells, which solvers see from the start"),
                                Qt::Key_V, "given"),
                     std::make_unique<PencilTool>(locks, m_givenBrush, tr("Give Cells")), {},
                     ToolBox::Button::SharedWithLast);
    const auto clears = [&locks](QAction *action, CellValue value) {
        connect(action, &QAction::triggered, &locks, [&locks, action, value] {
            Mask cleared = locks.committedCells();
            for (CellValue &marks : cleared.values())
                marks &= ~value;
            locks.edit(action->iconText(), std::move(cleared));
        });
    };
    clears(m_unlockAll, LockModel::locked);
    clears(m_removeGivens, LockModel::given);
}

void PuzzleEditor::followTracing()
{
    const bool hasImage = !m_document.tracing().image.isNull();
    m_showTracing->setVisible(hasImage);
    m_removeTracing->setVisible(hasImage);
    if (!hasImage)
        m_showTracing->setChecked(true);
}

void PuzzleEditor::followUnsolved()
{
    const bool editable = !m_document.unsolved();
    if (m_tools->isEnabled() == editable)
        return;
    m_tools->setActive(editable);
    m_palette->setEnabled(editable);
    m_pictureMenu->setEnabled(editable);
    m_removeGivens->setEnabled(editable);
}

TabActions PuzzleEditor::tabActions() const
{
    return {.clipboard = m_clipboard->cellActions(),
            .edit = m_clipboard->selectionActions(),
            .view = m_verdict->viewActions() << m_difficulty->toggleAction() << m_showTracing,
            .menus = {m_pictureMenu}};
}

QList<QAction *> PuzzleEditor::puzzleActions() const
{
    return m_verdict->puzzleActions() << m_editClue << m_unlockAll << m_removeGivens;
}

void PuzzleEditor::countFilled()
{
    const auto values = m_document.picture().cells().values();
    const auto empty = static_cast<double>(std::ranges::count(values, backgroundInk));
    m_filledPercent = qRound(100 - 100 * empty / static_cast<double>(values.size()));
    emit statusChanged();
}

QString PuzzleEditor::pointerStatus() const
{
    const std::optional<Cell> cell = m_view->activeCell();
    const Picture &picture = m_document.picture().cells();
    if (!cell || !picture.contains(*cell))
        return {};
    QString position = tr("Row %1, column %2").arg(cell->row + 1).arg(cell->column + 1);
    if (m_document.picture().palette().inkCount() > 1 && picture[*cell] != backgroundInk)
        position += " · " + m_document.picture().valueName(picture[*cell]);
    if (const QRect stroke = m_view->input().strokeArea(); !stroke.isNull())
        return position + " · " + tr("drag of %1").arg(sizeText(stroke.size()));
    const QString pattern =
        picture[*cell] == backgroundInk ? tr("gap of %1 across, %2 down") : tr("run of %1 across, %2 down");
    const QString runs =
        pattern.arg(runLength(picture, *cell, Axis::Row)).arg(runLength(picture, *cell, Axis::Column));
    return (QStringList{position, runs} + m_view->layerNotes(*cell)).join(" · ");
}

QString PuzzleEditor::status() const
{
    QStringList parts{sizeText(m_document.picture().cells().size()), tr("%1% filled").arg(m_filledPercent)};
    if (const QRect selected = m_tools->selection().area(); !selected.isNull())
        parts << tr("%1 selected").arg(sizeText(selected.size()));
    if (const int overhang = m_tools->selection().overhang(); overhang > 0)
        parts << tr("%n filled cell(s) cut off at the edge", nullptr, overhang);
    if (const QString pointer = pointerStatus(); !pointer.isEmpty())
        parts << pointer;
    return parts.join(" · ");
}

} // namespace gridwright
