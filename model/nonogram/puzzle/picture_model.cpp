#include "model/nonogram/puzzle/picture_model.h"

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
    return m_palette.inkCount() == 1 ? tr("filled") : tr("ink %1").arg(inkLetter(value));
}

} // namespace gridwright
