#include "model/nonogram/imaging/candidates.h"

#include "model/base/tr.h"
#include "model/grid/transforms.h"
#include "model/nonogram/imaging/sizing.h"
#include "model/nonogram/imaging/strokes.h"
#include "model/nonogram/imaging/styles.h"
#include "model/nonogram/repair/repair.h"

#include <QFileInfo>

namespace gridwright {

namespace {

// In cells, on the longer side. A whole scene needs more of them than one subject does.
constexpr int subjectSide = 35;
constexpr int detailedSide = 45;
constexpr int sceneSide = 50;

/// An outline shows most, unless that is all there is, or the subject is so busy that it becomes a maze. A
/// thin one gives line logic little to start from, and the repair that it needs would show.
double oddnessOf(const Picture &picture)
{
    constexpr double fewestRuns = 2.2;
    constexpr double mostRuns = 7;
    constexpr double leastFill = 0.35;
    constexpr double runsPerFill = 20;
    const double fill = static_cast<double>(std::ranges::count(picture.values(), 1))
                        / static_cast<double>(picture.values().size());
    const double runs = runsPerLine(cluesOf(picture));
    return std::max({0.0, fewestRuns - runs, runs - mostRuns, runsPerFill * (leastFill - fill)});
}

/// How much of the dark marks on the subject, such as eyes and stripes, a picture shows as ink on paper: the
/// length of their edges, for each line.
double marksShownBy(const Picture &picture, const Samples &samples)
{
    constexpr float clearStep = 20; // In lightness.
    const Field lightness =
        squareMeans(mapped([](QVector3D lab) { return lab.x(); }, samples.labs), samples.side);
    // The subject's own outline is no mark.
    Mask inner = subjectCells(samples.inside, samples.side);
    for (int ring = 0; ring < 2; ++ring) {
        for (const Cell cell : outlineOf(inner))
            inner[cell] = 0;
    }
    double length = 0;
    forEachCell(picture.area(), [&](Cell cell) {
        for (const Cell next : cell.neighbours()) {
            if (inner[cell] && picture[cell] != backgroundInk && picture[next] == backgroundInk)
                length += std::clamp((lightness[next] - lightness[cell]) / clearStep, 0.0F, 1.0F);
        }
    });
    return length / (picture.width() + picture.height());
}

} // namespace

ImportSettings settingsForSubject(const SourceImage &source, const CutOut &cutOut)
{
    const Subject subject = findSubject(source, source.pixels.rect(), cutOut);
    // A cut-out starts from the crop, and would come out otherwise from a tighter one.
    const QRect crop = cutOut == CutOut() ? subject.bounds : source.pixels.rect();
    const auto drawnAt = [&](int side) {
        ImportSettings settings{
            .crop = crop,
            .size = scaledToLongerSide(crop.size(), std::min(side, std::max(crop.width(), crop.height()))),
            .cutOut = cutOut,
            .trims = true,
            .repairs = true};
        const Samples samples = samplesOf(source, subject, settings);
        const Picture outline = drawnInOneInk(samples, ImageStyle::Outline).picture;
        const Picture solid = drawnInOneInk(samples, ImageStyle::Solid).picture;
        constexpr double oddnessPerMark = 3;
        const auto flawOf = [&](const Picture &picture) {
            return oddnessOf(picture)
                   - (subject.hasBackground ? oddnessPerMark * marksShownBy(picture, samples) : 0);
        };
        settings.style = flawOf(solid) < flawOf(outline) ? ImageStyle::Solid : ImageStyle::Outline;
        return std::pair(settings, runsPerLine(cluesOf(outline)));
    };
    if (!subject.hasBackground || cutOut != CutOut())
        return drawnAt(sceneSide).first;
    // If more cells bring out more, the smaller size has smudged it.
    constexpr double moreDetail = 1.06;
    const auto [usual, runs] = drawnAt(subjectSide);
    const auto [larger, moreRuns] = drawnAt(detailedSide);
    return moreRuns > moreDetail * runs ? larger : usual;
}

ImportSettings suggestedSettings(const SourceImage &source)
{
    return source.isPixelArt ? defaultImportSettings(source) : settingsForSubject(source);
}

ImageStyle compatibleStyle(const ImportSettings &settings)
{
    if (settings.style == ImageStyle::Plain || settings.dithered
        || (settings.inkCount > 1 && settings.inverted))
        return ImageStyle::Plain;
    return settings.inkCount > 1                 ? ImageStyle::Color
           : settings.style == ImageStyle::Color ? ImageStyle::Outline
                                                 : settings.style;
}

ImportSettings withExactSize(const SourceImage &source, ImportSettings settings, QSize size)
{
    if (settings.style != ImageStyle::Plain && settings.cutOut == CutOut()
        && findSubject(source, settings.crop).hasBackground) {
        const QSize room = size.scaled(settings.crop.size(), Qt::KeepAspectRatioByExpanding)
                               .expandedTo(settings.crop.size());
        const QSize spare = room - settings.crop.size();
        settings.crop = {settings.crop.topLeft() - QPoint(spare.width() / 2, spare.height() / 2), room};
    }
    settings.size = size;
    settings.trims = false;
    return settings;
}

QList<ImportSettings> galleryFor(const SourceImage &source, const ImportSettings &chosen)
{
    constexpr int largestSprite = 64;
    constexpr int fewInks = 3;
    constexpr int moreInks = 6;
    QList<ImportSettings> gallery{chosen};
    const auto offer = [&](const ImportSettings &settings) {
        if (!gallery.contains(settings))
            gallery << settings;
    };
    ImportSettings base = chosen;
    base.repairs = true;
    if (source.isPixelArt && chosen.size == chosen.crop.size()) {
        offer(base);
        if (std::max(chosen.size.width(), chosen.size.height()) <= largestSprite)
            return gallery;
        base.size = scaledToLongerSide(base.size, subjectSide);
    }
    base.threshold.reset();
    base.dithered = false;
    base.trims = true;
    for (const auto &[style, inkCount] : {std::pair(ImageStyle::Outline, 1),
                                          {ImageStyle::Solid, 1},
                                          {ImageStyle::Silhouette, 1},
                                          {ImageStyle::Lines, 1},
                                          {ImageStyle::Color, fewInks},
                                          {ImageStyle::Color, moreInks}}) {
        base.style = style;
        base.inkCount = inkCount;
        base.inverted = chosen.inverted && inkCount == 1;
        offer(base);
    }
    return gallery;
}

Candidate candidateOf(const SourceImage &source, const ImportSettings &settings, const Stop &stop,
                      const Progress &progress)
{
    return candidateOf(importPicture(source, settings), settings, stop, progress);
}

Candidate candidateOf(ImportedPicture drawn, const ImportSettings &settings, const Stop &stop,
                      const Progress &progress)
{
    Candidate candidate{.settings = settings, .threshold = drawn.threshold};
    if (settings.repairs) {
        Repair result = repair({.picture = drawn.picture,
                                .inkCount = drawn.palette.inkCount(),
                                .isImport = true,
                                .certainty = drawn.certainty},
                               stop, progress);
        if (result.outcome == Repair::Outcome::Repaired) {
            drawn.picture = std::move(result.picture);
            candidate.repairedCells = std::move(result.changed);
            candidate.verdict.kind = Verdict::Kind::Unique;
        }
    }
    // Last, since a repair can empty a line. Without its empty lines a puzzle is solved in the same way.
    if (const QRect used = usedArea(drawn.picture); settings.trims && !used.isEmpty()) {
        drawn.picture = reframed(drawn.picture, used);
        for (Cell &cell : candidate.repairedCells)
            cell = Cell::at(cell.point() - used.topLeft());
    }
    candidate.puzzle = Puzzle::fromPicture(std::move(drawn.picture), std::move(drawn.palette));
    if (candidate.verdict.kind != Verdict::Kind::Unique)
        candidate.verdict = checkPuzzle(candidate.puzzle, stop.within(Seconds(1)));
    if (candidate.verdict.kind == Verdict::Kind::Unique)
        candidate.grade = gradeOf(candidate.puzzle.clues, candidate.verdict.logic, stop);
    return candidate;
}

QString idOf(ImageStyle style)
{
    return std::array{"outline", "solid", "silhouette", "lines", "colour", "plain"}.at(
        static_cast<int>(style));
}

QString styleName(ImageStyle style)
{
    return std::array{Tr::tr("Outline"),      Tr::tr("Solid"),  Tr::tr("Silhouette"),
                      Tr::tr("Line drawing"), Tr::tr("Colour"), Tr::tr("Cell for cell")}
        .at(static_cast<int>(style));
}

QString titleOfImage(const QString &path)
{
    const QString words =
        QFileInfo(path).completeBaseName().replace(u'_', u' ').replace(u'-', u' ').simplified();
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace gridwright
