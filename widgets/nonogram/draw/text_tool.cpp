#include "widgets/nonogram/draw/text_tool.h"

#include "model/base/limits.h"
#include "model/grid/pixel_font.h"
#include "model/grid/size_text.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/option_bar.h"
#include "widgets/grid/tool_box.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QShortcut>
#include <QSpinBox>
#include <QToolButton>

namespace gridwright {

void TextTool::addTo(ToolBox &tools, PuzzleDocument &document, GridView &view)
{
    auto *tool = new TextTool(tools, document, view);
    tools.addTool(tool->m_choose, std::unique_ptr<GridTool>(tool), tool->createOptions());
}

TextTool::TextTool(ToolBox &tools, PuzzleDocument &document, GridView &view)
    : m_tools(tools), m_document(document), m_view(view),
      m_choose(makeAction(this, "tool-text", tr("Text"), Qt::Key_A, "text")),
      m_place(makeAction(this, "placeText", tr("Place"))), m_text(new QLineEdit), m_font(new QComboBox),
      m_height(new QSpinBox), m_note(plainLabel())
{
    view.addLayer(this, GridView::Depth::BelowLines);
    m_place->setToolTip(
        tr("Paint the text in the middle of the grid. To paint it elsewhere, click the grid."));
    connect(m_choose, &QAction::triggered, this, &TextTool::start);
    connect(m_choose, &QAction::toggled, this, [this] {
        m_note->hide();
        showAt({});
    });
    connect(m_place, &QAction::triggered, this, [this] { place(Cell::at(neededArea().center())); });
    connect(&view, &GridView::activeCellChanged, this, [this] {
        // The key that brings the cursor out must not paint as well; see press().
        if (!m_preview.isNull() || !m_view.input().keyboardLeads())
            showAt(m_view.activeCell());
    });
    connect(&document.picture(), &CellModel::modelReset, this, [this] {
        if (m_choose->isChecked())
            refresh();
    });
}

QWidgetList TextTool::createOptions()
{
    m_text->setObjectName("text");
    m_text->setAccessibleName(tr("Text"));
    m_text->setPlaceholderText(tr("Type here"));
    m_text->setMaxLength(80);
    m_text->setMaximumWidth(220);
    connect(m_text, &QLineEdit::textChanged, this, &TextTool::refresh);
    connect(m_text, &QLineEdit::returnPressed, m_place, &QAction::trigger);
    new QShortcut(Qt::Key_Escape, m_text, this, [this] { m_view.setFocus(); }, Qt::WidgetShortcut);

    m_height->setObjectName("textHeight");
    m_height->setAccessibleName(tr("Height of the capitals, in cells"));
    m_height->setToolTip(m_height->accessibleName());
    m_height->setRange(pixelFontHeight, 6 * pixelFontHeight);
    m_height->setSingleStep(pixelFontHeight);
    connect(m_height, &QSpinBox::valueChanged, this, &TextTool::refresh);

    m_font->setObjectName("textFont");
    m_font->setAccessibleName(tr("Font"));
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_font->setMinimumContentsLength(7);
    m_font->addItem(tr("Pixel font"));
    connect(m_font, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_height->setSingleStep(index == 0 ? pixelFontHeight : 1);
        refresh();
    });

    m_note->setObjectName("textNote");
    // Over the view, since a narrow window leaves it no room on the bar.
    m_note->setParent(&m_view);
    m_note->setWordWrap(false);
    m_note->setMargin(5);
    m_note->setAutoFillBackground(true);
    m_note->setBackgroundRole(QPalette::Highlight);
    m_note->setForegroundRole(QPalette::HighlightedText);
    m_note->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_note->move(6, 6);
    m_note->hide();
    QToolButton *button = toolButton(m_place, Qt::ToolButtonTextOnly);
    button->setAutoRaise(false);
    OptionBar &bar = m_tools.optionBar();
    return {bar.adopt(m_text), bar.adopt(m_font), bar.addCaption(tr("Height")), bar.adopt(m_height),
            bar.adopt(button)};
}

void TextTool::start()
{
    // Not before they are wanted, since every open puzzle has this tool.
    if (m_font->count() == 1) {
        m_font->addItems(QFontDatabase::families());
        m_font->view()->setMinimumWidth(m_font->view()->sizeHintForColumn(0) + 24);
    }
    m_text->setFocus();
    m_text->selectAll();
    refresh();
}

void TextTool::refresh()
{
    const QRect grid = m_document.picture().cells().area();
    const CellFont font{m_font->currentIndex() > 0 ? m_font->currentText() : QString(), m_height->value()};
    Result<Mask> cells = textCells(m_text->text(), font, grid.width());
    if (cells && std::max(cells->width(), cells->height()) + 2 > limits::pictureSide)
        cells = Problem{tr("Too large for a puzzle.")};
    m_cells = cells ? *cells : Mask();
    m_place->setEnabled(!m_cells.isEmpty());
    const QString note = !cells ? cells.error().cause
                         : neededArea() != grid
                             ? tr("The grid will grow to %1.").arg(sizeText(neededArea().size()))
                             : QString();
    if (note != m_note->text())
        announce(*m_text, note);
    m_note->setText(note);
    m_note->adjustSize();
    m_note->setVisible(m_choose->isChecked() && !note.isEmpty());
    showAt(Cell::at(grid.center()));
}

QRect TextTool::neededArea() const
{
    const QSize size = m_document.picture().cells().size();
    const auto growth = [](int text, int grid) { return text > grid ? text + 2 - grid : 0; };
    const QSize more(growth(m_cells.width(), size.width()), growth(m_cells.height(), size.height()));
    return {QPoint(-more.width() / 2, -more.height() / 2), size + more};
}

QRect TextTool::areaAround(Cell centre) const
{
    const QRect room = neededArea();
    const QPoint corner = centre.point() - m_cells.area().center();
    return {QPoint(std::clamp(corner.x(), room.left(), room.right() + 1 - m_cells.width()),
                   std::clamp(corner.y(), room.top(), room.bottom() + 1 - m_cells.height())),
            m_cells.size()};
}

void TextTool::showAt(std::optional<Cell> centre)
{
    m_view.updateCells(m_preview);
    m_preview = centre && m_choose->isChecked() ? areaAround(*centre) : QRect();
    m_view.updateCells(m_preview);
}

void TextTool::press(const ToolInput &input)
{
    // Only what has been seen is painted, so a second Enter or click does not double the text.
    if (m_text->text().isEmpty())
        m_text->setFocus(); // Or the letters that follow would run the grid's shortcuts.
    else if (m_preview.isNull())
        showAt(input.cell);
    else if (input.button == Qt::LeftButton)
        place(Cell::at(m_preview.topLeft() + m_cells.area().center()));
}

void TextTool::place(Cell centre)
{
    if (m_cells.isEmpty())
        return;
    const QRect room = neededArea();
    const QPoint corner = areaAround(centre).topLeft() - room.topLeft();
    std::vector<Cell> cells;
    forEachCell(m_cells.area(), [&](Cell cell) {
        if (m_cells[cell])
            cells.push_back(Cell::at(cell.point() + corner));
    });
    PictureModel &picture = m_document.picture();
    const bool grows = room != picture.cells().area();
    if (grows) {
        m_document.undoStack().beginMacro(tr("Text"));
        m_document.rearrange({}, Rearrangement::reframe(room));
    }
    picture.edit(tr("Text"), painted(picture.committedCells(), cells, m_tools.brush().value));
    if (grows)
        m_document.undoStack().endMacro();
    m_view.setFocus();
    showAt({});
}

void TextTool::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    if (!m_tools.isEnabled())
        return;
    const QRgb ink = qPremultiply(withAlpha(m_document.picture().color(m_tools.brush().value), 150).rgba());
    paintCellColors(painter, geometry, cells & m_preview, [&](Cell cell) {
        return m_cells[Cell::at(cell.point() - m_preview.topLeft())] ? ink : 0;
    });
}

} // namespace gridwright
