#pragma once

#include "model/base/limits.h"
#include "model/nonogram/publish/lettering.h"
#include "model/nonogram/puzzle/puzzle.h"

/// The key under a colour puzzle, which tells the solver what pencils to fetch.
namespace gridwright::print {

/// How a puzzle's inks are told apart on paper.
struct InkStyle
{
    bool colored = true;
    bool lettered = false;
    /// By ink, for a printer without colour. Those in use keep their order of brightness, but are moved apart
    /// until they can be told from each other and from the paper.
    std::array<std::uint8_t, limits::inks + 1> greys{};

    /// With letters wherever colour alone would not do.
    static InkStyle of(const Puzzle &puzzle, bool blackAndWhite);
};

/// For the inks in use. No two are the same, unless the author has named them so.
std::map<Ink, QString> inkLabels(const Puzzle &puzzle, bool blackAndWhite);

/// Zero for a puzzle with one ink, which needs no key.
double inkKeyHeight(const Lettering &lettering, const Puzzle &puzzle, double width);
void drawInkKey(PagePainter &painter, const QRectF &box, const Puzzle &puzzle, InkStyle style);

} // namespace gridwright::print
