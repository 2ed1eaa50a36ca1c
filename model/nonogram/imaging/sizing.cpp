#include "model/nonogram/imaging/sizing.h"

#include "model/grid/lines.h"
#include "model/grid/transforms.h"

namespace gridwright {

namespace {

/// From 0 for a plain shape to 1 for a busy drawing.
double detailOf(const SourceImage &source, ImportSettings settings)
{
    constexpr int side = 35;
    constexpr double plain = 2;
    constexpr double busy = 4;
    settings.size = scaledToLongerSide(settings.crop.size(), side);
    settings.style = ImageStyle::Outline;
    settings.inkCount = 1;
    const double runs = runsPerLine(cluesOf(importPicture(source, settings).picture));
    return std::clamp((runs - plain) / (busy - plain), 0.0, 1.0);
}

/// Empty lines change nothing about how a puzzle is solved.
void padToFives(Candidate &candidate)
{
    const Picture &picture = *candidate.puzzle.picture;
    const auto spare = [](int cells) { return (SizeRule::step - cells % SizeRule::step) % SizeRule::step; };
    const QSize added(spare(picture.width()), spare(picture.height()));
    const QPoint corner(added.width() / 2, added.height() / 2);
    candidate.puzzle =
        Puzzle::fromPicture(reframed(picture, {-corner, picture.size() + added}), candidate.puzzle.palette);
    for (Cell &cell : candidate.repairedCells)
        cell = Cell::at(cell.point() + corner);
}

} // namespace

double runsPerLine(const Clues &clues)
{
    double runs = 0;
    for (const Line line : allLines(clues.size()))
        runs += static_cast<double>(clues[line].size());
    return runs / (clues.size().width() + clues.size().height());
}

Candidate sizedCandidate(const SourceImage &source, ImportSettings settings, const SizeRule &rule,
                         const Stop &stop)
{
    const auto passes = [&](const Puzzle &puzzle) { return !rule.fits || rule.fits(puzzle); };
    if (source.isPixelArt && settings.style == ImageStyle::Plain && settings.size == settings.crop.size()) {
        if (rule.keepsPixelArt || std::max(settings.size.width(), settings.size.height()) <= rule.largest) {
            if (Candidate asItIs = candidateOf(source, settings, stop); passes(asItIs.puzzle))
                return asItIs;
        }
        settings.repairs = true; // Reduced, it is no longer its author's own.
    }
    const int unit = rule.inFives ? SizeRule::step : 1;
    const double wanted = rule.smallest == rule.largest
                              ? rule.smallest
                              : std::lerp(rule.smallest, rule.largest, detailOf(source, settings));
    for (int side = std::max(SizeRule::step, qRound(wanted / unit) * unit);; side -= unit) {
        const bool isLast = side <= SizeRule::step || stop.requested();
        settings.size = scaledToLongerSide(settings.crop.size(), side);
        ImportedPicture drawn = importPicture(source, settings);
        // A repair takes most of the time, and seldom makes a clue shorter.
        if (!isLast && !passes(Puzzle::fromPicture(drawn.picture, drawn.palette)))
            continue;
        Candidate candidate = candidateOf(std::move(drawn), settings, stop, {});
        if (rule.inFives)
            padToFives(candidate);
        if (isLast || passes(candidate.puzzle))
            return candidate;
    }
}

} // namespace gridwright
