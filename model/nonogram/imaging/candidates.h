#pragma once

#include "model/nonogram/hints/difficulty.h"
#include "model/nonogram/imaging/import.h"
#include "model/nonogram/puzzle/puzzle.h"

namespace gridwright {

/// A finished puzzle that an image could become.
struct Candidate
{
    ImportSettings settings;
    Puzzle puzzle;
    std::vector<Cell> repairedCells;
    std::optional<int> threshold; ///< As in ImportedPicture.
    Verdict verdict;
    std::optional<Grade> grade;

    bool lacksRepair() const
    {
        return settings.repairs
               && !(verdict.kind == Verdict::Kind::Unique && verdict.logic == Verdict::Logic::Line);
    }
};

/// The best guess: pixel art as it is, and otherwise the subject alone, in one ink and repaired.
ImportSettings suggestedSettings(const SourceImage &source);

/// The same for any image, pixel art too.
ImportSettings settingsForSubject(const SourceImage &source, const CutOut &cutOut = {});

/// The style of the settings if it can honour the rest of them, and otherwise one that can.
ImageStyle compatibleStyle(const ImportSettings &settings);

/// At exactly this size. A subject keeps its proportions, and any other image is stretched.
ImportSettings withExactSize(const SourceImage &source, ImportSettings settings, QSize size);

/// What to offer: `chosen` first, and then the other styles of its crop and size.
QList<ImportSettings> galleryFor(const SourceImage &source, const ImportSettings &chosen);

/// After a stop it has the best repair so far, or none.
Candidate candidateOf(const SourceImage &source, const ImportSettings &settings, const Stop &stop = {},
                      const Progress &progress = {});

/// The same for what importPicture() has drawn already.
Candidate candidateOf(ImportedPicture drawn, const ImportSettings &settings, const Stop &stop,
                      const Progress &progress);

/// Stable, for the command line.
QString idOf(ImageStyle style);
/// Translated.
QString styleName(ImageStyle style);

/// “Happy cat” for `happy_cat.png`.
QString titleOfImage(const QString &path);

} // namespace gridwright
