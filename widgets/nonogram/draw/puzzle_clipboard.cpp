#include "widgets/nonogram/draw/puzzle_clipboard.h"

#include "model/base/limits.h"
#include "model/nonogram/editing/inks.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/formats/writing.h"
#include "model/nonogram/puzzle/used_inks.h"
#include "widgets/controls/controls.h"
#include "widgets/grid/packed_cells.h"
#include "widgets/grid/tool_box.h"
#include "widgets/shell/banner.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace gridwright {

namespace {

constexpr auto cellsMimeType = "application/x-gridwright-cells-1";

QByteArray packed(const InkedPicture &cells)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << cells.palette.inks;
    packCells(stream, cells.picture);
    stream << cells.palette.names;
    return bytes;
}

std::optional<InkedPicture> unpacked(const QByteArray &bytes)
{
    QDataStream stream(bytes);
    Palette palette;
    stream >> palette.inks;
    std::optional<Picture> picture = unpackCells(stream, std::min(palette.inkCount(), limits::inks));
    stream >> palette.names;
    return picture ? std::optional(InkedPicture{std::move(*picture), palette}) : std::nullopt;
}

} // namespace

PuzzleClipboard::PuzzleClipboard(PuzzleDocument &document, ToolBox &tools, Banner &banner, QObject *parent)
    : QObject(parent), m_document(document), m_tools(tools), m_banner(banner),
      m_cut(makeAction(this, "cut", tr("Cu&t"), QKeySequence::Cut, "cut")),
      m_copy(makeAction(this, "copy", tr("&Copy"), QKeySequence::Copy, "copy")),
      m_delete(makeAction(this, "delete", tr("&Delete"), QKeySequence::Delete)),
      m_selectAll(makeAction(this, "selectAll", tr("Select &All"), QKeySequence::SelectAll, "select"))
{
    SelectTool &selection = tools.selection();
    connect(m_copy, &QAction::triggered, this, &PuzzleClipboard::copyCells);
    connect(m_cut, &QAction::triggered, this, &PuzzleClipboard::copyCells);
    connect(m_cut, &QAction::triggered, &selection, &SelectTool::clearSelectedCells);
    connect(m_delete, &QAction::triggered, &selection, &SelectTool::clearSelectedCells);
    connect(m_selectAll, &QAction::triggered, &tools, &ToolBox::selectAll);
    connect(&selection, &SelectTool::areaChanged, this, &PuzzleClipboard::refresh);
    connect(&document, &PuzzleDocument::unsolvedChanged, this, &PuzzleClipboard::refresh);
    createClueActions();
    refresh();
}

QList<QAction *> PuzzleClipboard::selectionActions() const
{
    return {m_delete, m_selectAll, m_tools.opaquePasteAction()};
}

void PuzzleClipboard::createClueActions()
{
    QAction *clues = makeAction(this, "copyClues", tr("Copy C&lues"), tr("Ctrl+Shift+C"));
    connect(clues, &QAction::triggered, this, [this] {
        const ClueModel &model = m_document.clues();
        copyClues(judgeText(model.clues(), model.palette().inkCount()), Format::JudgeClues);
    });
    auto *links = new QMenu(tr("Copy as Lin&k"), qobject_cast<QWidget *>(parent()));
    for (const Format format : {Format::PuzzLink, Format::Tatham}) {
        const FormatInfo info = formatInfo(format);
        links->addAction(makeAction(this, "copyLink-" + info.ids.first(), info.name));
        connect(links->actions().constLast(), &QAction::triggered, this,
                [this, format] { copyLink(format); });
    }
    m_clueActions = {clues, links->menuAction()};
}

void PuzzleClipboard::copyCells()
{
    // Without a selection, all of the picture is meant.
    const PictureModel &picture = m_document.picture();
    const InkedPicture cells{m_tools.selection().area().isNull() ? picture.committedCells()
                                                                 : m_tools.selection().selectedCells(),
                             picture.palette()};
    auto *data = new QMimeData;
    data->setData(cellsMimeType, packed(cells));
    data->setText(pictureRows(cells.picture, cells.palette.inkCount()).join(u'\n') + u'\n');
    QGuiApplication::clipboard()->setMimeData(data);
}

void PuzzleClipboard::copyClues(const QString &text, Format format)
{
    QGuiApplication::clipboard()->setText(text);
    if (!m_document.givens().empty() && !formatInfo(format).holds(Feature::GivenCells))
        m_banner.showMessage(Tone::Warning,
                             tr("The copy lacks the given cells, which this format cannot hold."));
}

void PuzzleClipboard::copyLink(Format format)
{
    const Puzzle puzzle{.clues = m_document.shownClues(), .palette = m_document.picture().palette()};
    const Result<QByteArray> link = usedInks(puzzle.clues).size() > 1
                                        ? Problem{tr("a link holds one ink only")}
                                        : writePuzzle(format, puzzle);
    if (link)
        copyClues(QString::fromLatin1(link->trimmed()), format);
    else
        m_banner.showMessage(Tone::Error, tr("Nothing was copied: %1").arg(link.error().cause));
}

bool PuzzleClipboard::paste(const QMimeData &data)
{
    const std::optional<InkedPicture> cells = unpacked(data.data(cellsMimeType));
    if (!cells || m_document.unsolved())
        return false;
    const InkedPicture adapted = mappedToPalette(m_document.picture().palette(), *cells);
    const bool changesInks = adapted.palette != m_document.picture().palette();
    if (changesInks) {
        m_document.undoStack().beginMacro(tr("Paste"));
        m_document.changeColors({}, adapted.palette);
    }
    m_tools.paste(adapted.picture);
    if (changesInks)
        m_document.undoStack().endMacro();
    return true;
}

void PuzzleClipboard::refresh()
{
    const bool selected = !m_tools.selection().area().isNull();
    m_cut->setEnabled(selected);
    m_delete->setEnabled(selected);
    m_copy->setEnabled(!m_document.unsolved());
    m_selectAll->setEnabled(!m_document.unsolved());
}

} // namespace gridwright
