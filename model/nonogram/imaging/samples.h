#pragma once

#include "model/nonogram/imaging/fields.h"
#include "model/nonogram/imaging/subject.h"

namespace gridwright {

/// The part of an image that becomes a picture, measured several times across each cell.
struct Samples
{
    int side = 1;  ///< Samples along a cell.
    QImage colors; ///< In Format_ARGB32, and transparent off the subject.
    Grid<QVector3D> labs;
    Field inside; ///< 1 on the subject, and 0 off it.
    bool hasBackground = false;
    bool isMirrored = false; ///< Whether left and right are so alike that the picture should be symmetric.
};

/// `crop` may reach past the image.
Samples samplesOf(const SourceImage &source, const Subject &subject, QRect crop, QSize cells);

} // namespace gridwright
