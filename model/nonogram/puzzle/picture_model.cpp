#include "model/nonogram/puzzle/picture_model.h"

#include "model/nonogram/puzzle/ink_names.h"

namespace gridwright {

void PictureModel::setPalette(const Palette &palette)
{
    if (palette == m_palette)
        return;
    cancelStroke();
    m_palette = palette;
    announceNewLook();
    emit paletteChanged();
}

QString PictureModel::valueName(CellValue value) const
{
    if (value == backgroundInk)
        return tr("empty");
    return m_palette.inkCount() == 1 ? tr("filled") : inkText(m_palette, value);
}

} // namespace gridwright
