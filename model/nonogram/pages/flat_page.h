#pragma once

#include "model/nonogram/pages/lattice.h"

#include <QRgb>

namespace gridwright::pages {

/// A grid and its surroundings, redrawn with upright square cells.
struct FlatPage
{
    cv::Mat4b colors; ///< As in QImage::Format_RGB32.
    cv::Mat1b grey;
    int cellSide = 0; ///< In pixels. The image is a whole number of cells.
    QRect lattice;    ///< The cells where the grid was seen.
    /// For each corner of each cell, where it lies in the original image.
    cv::Mat2f corners;

    QRect cells() const { return {0, 0, colors.cols / cellSide, colors.rows / cellSide}; }
    cv::Rect pixelsOf(QRect area) const;
    /// The colour of most of a cell, whatever is written in it.
    QRgb groundOf(Cell cell) const;
    /// A quarter turn clockwise.
    FlatPage turned() const;
};

/// `lattice` must have bounds.
FlatPage flatten(const cv::Mat4b &image, const Lattice &lattice);

} // namespace gridwright::pages
