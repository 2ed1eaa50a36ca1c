#pragma once

#include "model/nonogram/imaging/fields.h"
#include "model/nonogram/imaging/import.h"

namespace gridwright {

/// The part of an image that becomes a picture, measured several times across each cell.
struct Samples
{
    int side = 1;  ///< Samples along a cell.
    QImage colors; ///< In Format_ARGB32, and transparent off the subject.
    Labs labs;
    /// Those on the subject before brightness and contrast, which an automatic threshold would undo.
    std::vector<std::uint8_t> plainGreys;
    Field inside; ///< 1 on the subject, and 0 off it.
    bool hasBackground = false;
    bool isDrawing = false;  ///< Whether it is made of flat colours, unlike a photo.
    bool isMirrored = false; ///< Whether left and right are so alike that the picture should be symmetric.
};

/// The crop may reach past the image.
Samples samplesOf(const SourceImage &source, const Subject &subject, const ImportSettings &settings);

/// Of the subject, without the blend along an edge, which is nobody's colour.
ColorCounts countFlatColors(const Samples &samples);

} // namespace gridwright
