#pragma once

#include "model/nonogram/puzzle/palette.h"
#include "widgets/controls/image_view.h"

namespace gridwright {

/// A picture with its grid lines, where there is room for them, and with some cells ringed.
class PicturePreview : public ImageView
{
public:
    using ImageView::ImageView;

    void setPicture(const Picture &picture, const Palette &colors, std::vector<Cell> ringed);

protected:
    void paintOver(QPainter &painter) const override;

private:
    std::vector<Cell> m_ringed;
};

} // namespace gridwright
