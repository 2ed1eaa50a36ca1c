#pragma once

#include "widgets/nonogram/sheet/sheet_painter.h"

#include <QAbstractScrollArea>

class QLineEdit;

namespace gridwright {

/// The sheet that clues are typed on. One field moves from line to line, and may stand just past the last,
/// where typing adds a line. While the view itself has the focus, the keys give cells.
class SheetView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit SheetView(CluesDocument &document, QWidget *parent = nullptr);

    Line line() const { return m_line; }
    /// Moves the field there, and gives it the focus. Selects that `number` of the clue, or else all of it.
    void goTo(Line line, int number = -1);
    /// Likewise, and selects the first doubtful number, if the clues come from an image.
    void goToDoubt(Line line);
    void reveal(Line line);
    /// The list that is being typed at its end, and so is not complete.
    std::optional<Axis> growing() const { return m_growing; }
    void mark(const std::vector<ClueFinding> &findings);
    /// What the keys do now, in one line.
    QString advice() const;

    void insertLine();
    void deleteLine();

signals:
    /// advice() or growing() changed.
    void moved();
    /// Enter was pressed past the last column.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void scrollContentsBy(int, int) override { placeField(); }

private:
    const TypedClues &typed() const { return m_document.typed(); }
    void follow();
    void layOut();
    void placeField();
    void scrollToShow(QRect rect);
    void type(const QString &text);
    bool pressInField(const QKeyEvent &event);
    void step(int direction);
    void goToCell(Cell cell);
    std::optional<Ink> givenInk() const;
    void give(bool isGiven);

    CluesDocument &m_document;
    SheetPainter m_painter;
    QLineEdit *m_field;
    std::vector<ClueFinding> m_findings;
    Line m_line;
    Cell m_cell;
    std::optional<Axis> m_growing;
};

} // namespace gridwright
