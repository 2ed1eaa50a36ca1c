#pragma once

#include "model/grid/cell_model.h"
#include "model/nonogram/puzzle/palette.h"

namespace gridwright {

/// A nonogram's picture: the cells are inks.
class PictureModel : public CellModel
{
    Q_OBJECT

public:
    using CellModel::CellModel;

    const Palette &palette() const { return m_palette; }
    /// Every ink of the picture must stay in the palette.
    void setPalette(const Palette &palette);

    QColor color(CellValue value) const override { return m_palette.color(value); }
    QString valueName(CellValue value) const override;

signals:
    void paletteChanged();

private:
    Palette m_palette;
};

} // namespace gridwright
