#include "widgets/nonogram/sheet/sheet_view.h"

#include "model/base/limits.h"
#include "model/nonogram/editing/page_reading.h"
#include "model/nonogram/hints/wording.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "widgets/controls/arrow_keys.h"
#include "widgets/controls/speech.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>

namespace gridwright {

SheetView::SheetView(CluesDocument &document, QWidget *parent)
    : QAbstractScrollArea(parent), m_document(document), m_painter(document, *viewport()),
      m_field(new QLineEdit(viewport()))
{
    setObjectName("sheet");
    setAccessibleName(tr("Given cells"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    m_field->setObjectName("sheetField");
    m_field->setContextMenuPolicy(Qt::NoContextMenu); // Its Undo and Paste would know only the one line.
    m_field->setAcceptDrops(false);
    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textEdited, this, &SheetView::type);
    connect(&document, &Document::changed, this, &SheetView::follow);
    follow();
}

void SheetView::follow()
{
    m_line.index = std::min(m_line.index, typed().count(m_line.axis));
    if (const QString text = typed().text(m_line); text != m_field->text())
        m_field->setText(text);
    if (m_line.index + 1 < typed().count(m_line.axis) || m_growing != m_line.axis)
        m_growing.reset();
    m_field->setAccessibleName(lineName(m_line));
    m_field->setAlignment(m_line.axis == Axis::Row ? Qt::AlignRight : Qt::AlignLeft);
    m_field->setPlaceholderText(typed().count(m_line.axis) == 0 ? tr("such as 3 1 2") : QString());
    layOut();
}

void SheetView::layOut()
{
    const QSize whole = m_painter.layOut();
    for (const auto &[bar, length, shown] :
         {std::tuple(horizontalScrollBar(), whole.width(), viewport()->width()),
          std::tuple(verticalScrollBar(), whole.height(), viewport()->height())}) {
        bar->setRange(0, length - shown);
        bar->setPageStep(shown);
        bar->setSingleStep(qRound(m_painter.grid().cellSize));
    }
    placeField();
}

// A row is typed where its clue stands. A column's numbers stack up as they are typed just below them.
void SheetView::placeField()
{
    m_painter.scrollTo({horizontalScrollBar()->value(), verticalScrollBar()->value()});
    const QRect clue = m_painter.clueRect(m_line);
    const QRect paper = m_painter.paper();
    const int wanted =
        fontMetrics().horizontalAdvance(m_field->text().left(200)) + 2 * fontMetrics().height();
    QRect field(0, 0, std::min(wanted, paper.width()), 0);
    if (m_line.axis == Axis::Row) {
        field.setHeight(std::max(clue.height(), fontMetrics().height() + 6));
        field.setWidth(std::max(field.width(), (clue & paper).width()));
        field.moveCenter(clue.center());
        field.moveRight(clue.right());
        if (clue.right() > paper.left())
            field.moveLeft(std::max(field.left(), paper.left()));
    } else {
        field.setSize({std::max(field.width(), 6 * fontMetrics().height()), fontMetrics().height() + 8});
        field.moveTopLeft(clue.bottomLeft() + QPoint(0, 2));
        if (clue.left() < paper.right())
            field.moveRight(std::min(field.right(), paper.right()));
    }
    m_field->setGeometry(field);
    // It must stay a stop of the Tab key, but cover no clue or cell while the work is elsewhere.
    if (m_field->hasFocus())
        m_field->clearMask();
    else
        m_field->setMask(QRect(-1, -1, 1, 1));
    viewport()->update();
}

void SheetView::scrollToShow(QRect rect)
{
    const QRect paper = m_painter.paper();
    const auto scroll = [](QScrollBar *bar, int before, int after) {
        bar->setValue(bar->value() + (after > 0 ? after : std::max(after, std::min(before, 0))));
    };
    scroll(horizontalScrollBar(), rect.left() - paper.left(), rect.right() - paper.right());
    scroll(verticalScrollBar(), rect.top() - paper.top(), rect.bottom() - paper.bottom());
}

void SheetView::reveal(Line line)
{
    // With the clue's end and the lines beside it, if not all of a long clue fits.
    const int side = qRound(m_painter.grid().cellSize);
    scrollToShow((m_painter.clueRect(line) | m_painter.grid().rectOf(line.cell(1)).toRect())
                     .adjusted(-side, -side, side, side));
}

void SheetView::goTo(Line line, int number)
{
    m_line = {line.axis, std::clamp(line.index, 0, limits::pictureSide)};
    follow();
    m_field->selectAll();
    static const QRegularExpression digits(R"(\d+)");
    for (int index = 0; const QRegularExpressionMatch &match : digits.globalMatch(m_field->text())) {
        if (index++ == number)
            m_field->setSelection(static_cast<int>(match.capturedStart()),
                                  static_cast<int>(match.capturedLength()));
    }
    reveal(m_line);
    // The focus stays in one field, so a screen reader would not know.
    if (m_field->hasFocus()) {
        QStringList words{lineName(m_line), m_field->text()};
        for (const ClueFinding &finding : m_findings) {
            if (std::ranges::count(finding.lines, m_line) > 0)
                words << finding.text;
        }
        announce(*this, words.join(". "));
    }
    m_field->setFocus();
    emit moved();
}

void SheetView::goToDoubt(Line line)
{
    const auto &reading = m_document.reading();
    goTo(line, reading ? doubtfulNumberIn(reading->page, line) : -1);
}

void SheetView::mark(const std::vector<ClueFinding> &findings)
{
    m_findings = findings;
    m_painter.mark(findings);
    viewport()->update();
}

QString SheetView::advice() const
{
    if (hasFocus())
        return tr(
            "Space or a click makes this a given cell: first filled, then crossed out, then not given.");
    if (!m_field->hasFocus())
        return tr("Click a clue to change it, or a cell to make it a given cell.");
    return m_line.axis == Axis::Row
               ? tr("Type each row, then Enter; 0 if it is empty. Enter twice goes on to the columns.")
               : tr("Type each column from the top, then Enter; 0 if it is empty. Enter twice finishes.");
}

void SheetView::type(const QString &text)
{
    const bool isAtEnd = m_line.index + 1 >= typed().count(m_line.axis);
    if (m_line.index == typed().count(m_line.axis))
        m_growing = m_line.axis;
    ClueDraft draft = text.isEmpty() && isAtEnd ? withoutLine(m_document.draft(), m_line)
                                                : withLines(m_document.draft(), m_line, {text});
    draft.givens = m_document.draft().givens; // The last line may be about to be typed again.
    m_document.edit(tr("Typing"), draft, 1 + 2 * m_line.index + static_cast<int>(m_line.axis));
    reveal(m_line);
}

void SheetView::insertLine()
{
    if (m_line.index < typed().count(m_line.axis))
        m_document.edit(tr("Insert a Line"), withBlankLine(m_document.draft(), m_line));
    goTo(m_line);
}

void SheetView::deleteLine()
{
    m_document.edit(tr("Delete a Line"), withoutLine(m_document.draft(), m_line));
    goTo(m_line);
}

/// The columns follow the rows.
void SheetView::step(int direction)
{
    const int next = m_line.index + direction;
    if (next < 0 && m_line.axis == Axis::Column)
        goTo({Axis::Row, typed().count(Axis::Row)});
    else if (next > std::min(typed().count(m_line.axis), limits::pictureSide - 1) && m_line.axis == Axis::Row)
        goTo({Axis::Column, 0});
    else
        goTo({m_line.axis, next});
}

bool SheetView::pressInField(const QKeyEvent &event)
{
    const bool isColumn = m_line.axis == Axis::Column;
    const bool isWhole = m_field->selectionLength() == m_field->text().size();
    const int direction =
        event.key() == Qt::Key_Left || event.key() == Qt::Key_Up || event.key() == Qt::Key_PageUp ? -1 : 1;
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Slash:
    case Qt::Key_Semicolon:
        if (isColumn && m_line.index == typed().count(Axis::Column)) {
            m_growing.reset();
            emit moved();
            emit finished();
            return true;
        }
        [[fallthrough]];
    case Qt::Key_Up:
    case Qt::Key_Down:
        step(direction);
        return true;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        goTo({m_line.axis, m_line.index + 10 * direction});
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right: {
        const bool isAtEdge = !m_field->hasSelectedText()
                              && m_field->cursorPosition() == (direction < 0 ? 0 : m_field->text().size());
        if ((event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
            return false;
        if (isColumn && (isWhole || isAtEdge))
            step(direction);
        else if (isAtEdge && direction > 0)
            goToCell(m_line.cell(0));
        else
            return false;
        return true;
    }
    case Qt::Key_Backspace:
    case Qt::Key_Delete:
        if (!m_field->text().isEmpty())
            return false;
        deleteLine();
        if (event.key() == Qt::Key_Backspace) {
            step(-1);
            m_field->end(false);
        }
        return true;
    default:
        return false;
    }
}

bool SheetView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_field)
        return QAbstractScrollArea::eventFilter(watched, event);
    switch (event->type()) {
    case QEvent::KeyPress:
        return pressInField(*static_cast<QKeyEvent *>(event));
    case QEvent::ShortcutOverride: {
        // These are for the whole sheet, so the window's actions must get them.
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)
               || key->matches(QKeySequence::Paste)
               || key->keyCombination() == QKeyCombination(Qt::ControlModifier, Qt::Key_Delete);
    }
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        placeField();
        emit moved();
        return false;
    default:
        return false;
    }
}

void SheetView::goToCell(Cell cell)
{
    if (typed().size().isEmpty())
        return;
    m_cell = {std::clamp(cell.row, 0, typed().count(Axis::Row) - 1),
              std::clamp(cell.column, 0, typed().count(Axis::Column) - 1)};
    setFocus();
    scrollToShow(m_painter.grid().rectOf(m_cell).toRect());
    viewport()->update();
    const std::optional<Ink> ink = givenInk();
    announce(*this, QStringList{lineName({Axis::Row, m_cell.row}), lineName({Axis::Column, m_cell.column}),
                                !ink                   ? tr("Not given")
                                : ink == backgroundInk ? tr("Given as empty")
                                : typed().letters().size() == 1
                                    ? tr("Given as filled")
                                    : tr("Given in %1").arg(inkText(typed().palette(), *ink))}
                        .join(". "));
}

std::optional<Ink> SheetView::givenInk() const
{
    const Givens &givens = m_document.draft().givens;
    const auto found = std::ranges::find(givens, m_cell, &Given::cell);
    return found == givens.end() ? std::nullopt : std::optional(found->ink);
}

/// Giving a cell again goes through the inks, then the background, then none.
void SheetView::give(bool isGiven)
{
    std::optional<Ink> ink;
    if (const std::optional<Ink> old = givenInk(); isGiven && old != backgroundInk) {
        const QString letters = typed().letters();
        const auto next = old ? std::ranges::upper_bound(letters, inkLetter(*old)) : letters.begin();
        ink = next == letters.end() ? backgroundInk : static_cast<Ink>(next->unicode() - u'a' + 1);
    }
    if (m_painter.grid().area().contains(m_cell.point()))
        m_document.edit(tr("Give a Cell"), withGiven(m_document.draft(), m_cell, ink));
    goToCell(m_cell);
}

void SheetView::keyPressEvent(QKeyEvent *event)
{
    const Cell next = Cell::at(m_cell.point() + arrowDirection(event->key()));
    if (!hasFocus())
        event->ignore();
    else if (next.column < 0)
        goTo({Axis::Row, next.row});
    else if (next.row < 0)
        goTo({Axis::Column, next.column});
    else if (next != m_cell)
        goToCell(next);
    else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Backspace
             || event->key() == Qt::Key_Delete)
        give(event->key() == Qt::Key_Space);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void SheetView::mousePressEvent(QMouseEvent *event)
{
    const QRect paper = m_painter.paper();
    Cell cell = m_painter.grid().cellAt(event->position());
    if (event->pos().x() < paper.left())
        cell.column = -1;
    if (event->pos().y() < paper.top())
        cell.row = -1;
    if (m_painter.grid().area().contains(cell.point())) {
        m_cell = cell;
        give(event->button() == Qt::LeftButton);
    } else if (cell.row >= 0 && (cell.column < 0 || cell.row >= typed().count(Axis::Row))) {
        goTo({Axis::Row, cell.row});
    } else {
        goTo(cell.column >= 0 ? Line{Axis::Column, cell.column} : m_line);
    }
}

void SheetView::focusInEvent(QFocusEvent *)
{
    viewport()->update();
    emit moved();
}

void SheetView::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    // Queued, so that the viewport has the change too.
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &SheetView::layOut, Qt::QueuedConnection);
}

void SheetView::resizeEvent(QResizeEvent *)
{
    layOut();
    if (window()->focusWidget() == m_field)
        reveal(m_line);
}

void SheetView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    const bool isOnCell = hasFocus() && m_painter.grid().area().contains(m_cell.point());
    m_painter.paint(painter, m_field->hasFocus() ? std::optional(m_line) : std::nullopt,
                    isOnCell ? std::optional(m_cell) : std::nullopt);
}

} // namespace gridwright
