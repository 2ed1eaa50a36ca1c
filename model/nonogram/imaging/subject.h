#pragma once

#include "model/nonogram/imaging/source_image.h"

#include <QPolygon>

namespace gridwright {

/// A line that the user drew over a part of the image.
struct SubjectStroke
{
    QPolygon points; ///< In the image's pixels.
    bool keeps = true;

    bool operator==(const SubjectStroke &) const = default;
};

/// What the user says of a subject on a busy background.
struct CutOut
{
    /// It lies within the crop, and what is along the crop's edge is mostly background.
    bool isWanted = false;
    QList<SubjectStroke> strokes;

    bool operator==(const CutOut &) const = default;
};

/// In an image's pixels.
int strokeWidthOn(QSize image);

/// What an image shows, apart from its background.
struct Subject
{
    /// In Format_Alpha8, and opaque on the subject. It covers the whole image, at a smaller size.
    QImage mask;
    QRect bounds; ///< In the image's pixels.
    bool hasBackground = false;
};

/// The background is what is transparent, or else a nearly plain colour along most of the edge of the image
/// or of `crop`. With a `cutOut`, that is only where the search for it starts.
Subject findSubject(const SourceImage &source, QRect crop, const CutOut &cutOut = {});

} // namespace gridwright
