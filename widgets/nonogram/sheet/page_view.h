#pragma once

#include "model/nonogram/editing/clues_document.h"
#include "widgets/controls/image_view.h"

namespace gridwright {

struct Page;

/// The straightened image that a sheet's clues were read from, with what is in doubt marked. It is never so
/// small that its numbers cannot be read, so it belongs in a scroll area.
class PageView : public ImageView
{
    Q_OBJECT

public:
    /// The document must have a reading.
    explicit PageView(const CluesDocument &document, QWidget *parent = nullptr);

    void light(Line line);
    /// Around the numbers of the line that is lit, in the widget.
    QRect litNumbers() const;

    QSize minimumSizeHint() const override;

signals:
    /// `number` counts within the line, and is -1 for a click beside its numbers.
    void clicked(gridwright::Line line, int number);

protected:
    void paintOver(QPainter &painter) const override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QSizeF cellSize() const;
    /// From the edge of the image to the playing area.
    QRectF clueArea(Line line) const;

    const CluesDocument &m_document;
    const Page &m_page;
    Line m_lit;
};

} // namespace gridwright
