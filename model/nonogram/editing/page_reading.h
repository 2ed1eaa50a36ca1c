#pragma once

#include "model/nonogram/editing/clue_review.h"
#include "model/nonogram/pages/page.h"
#include "model/nonogram/play/marks.h"
#include "model/workspace/source.h"

/// From a photo or a screenshot to what documents and commands need of it. All of it is safe on any thread.

namespace gridwright {

/// A page with the image that it was read from, which the user may still want for something else.
struct PageReading
{
    Page page;
    Source source;
};

/// Upright, opaque, and at the size that Page::corners refers to.
Result<QImage> pageImageOf(const Source &source, const Stop &stop = {});
/// Nothing if the image shows no nonogram, or cannot be decoded.
std::optional<Page> readPageFromSource(const Source &source, const Stop &stop = {});

/// Where nobody can be asked, a page in doubt is a problem that names its lines.
Result<Puzzle> puzzleFromPage(const Page &page);
Marks marksFromPage(const Page &page);

/// Whether the line still has the clue that was read.
bool isAsRead(const Page &page, const TypedClues &typed, Line line);
/// The place within the line of its first doubtful number, or -1.
int doubtfulNumberIn(const Page &page, Line line);
/// One for each doubtful line that is still as it was read.
std::vector<ClueFinding> doubtfulLineFindings(const Page &page, const TypedClues &typed);

} // namespace gridwright
