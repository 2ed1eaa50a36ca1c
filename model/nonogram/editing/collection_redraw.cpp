#include "model/nonogram/editing/collection_redraw.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/grid/transforms.h"
#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/repair/puzzle_repair.h"

#include <QFileInfo>

namespace gridwright {

namespace {

Result<SourceImage> imageBehind(const CollectionMember &member, const SourceFiles &files, const Stop &stop)
{
    const QString &path = member.notes.imagePath;
    if (path.isEmpty())
        return Problem{Tr::tr("it was not made from an image")};
    const Result<Source> source = files.read(path);
    const Result<SourceImage> image = source ? loadImage(source->bytes, path, stop) : source.error();
    return image ? image : Problem{image.error().describe(QFileInfo(path).fileName())};
}

/// Whether drawing it from its image again loses nobody's work. Pixel art is its author's own, at its size.
bool isAsDrawn(const CollectionMember &member)
{
    return !member.notes.imageStyle.isEmpty() && member.notes.imageStyle != idOf(ImageStyle::Plain);
}

Result<CollectionMember> withDrawing(const CollectionMember &member, Candidate drawn)
{
    if (drawn.lacksRepair())
        return Problem{Tr::tr("No repair was found.")};
    drawn.puzzle.metadata = member.puzzle->metadata;
    CollectionMember redrawn{std::make_shared<const Puzzle>(std::move(drawn.puzzle)), member.origin,
                             member.notes};
    const QSizeF before = member.puzzle->size();
    const QSizeF after = redrawn.puzzle->size();
    redrawn.notes.tracing.place *=
        QTransform::fromScale(after.width() / before.width(), after.height() / before.height());
    redrawn.notes.imageStyle = idOf(drawn.settings.style);
    return redrawn;
}

/// `redraw` gets each member's place, on several threads.
template <typename Redraw>
RedrawResult redrawEach(const CollectionMembers &members, const Stop &stop, const Progress &progress,
                        Redraw redraw)
{
    std::vector<Result<CollectionMember>> results(members.begin(), members.end());
    forEachInParallel(members.size(), stop, progress, [&](std::size_t place) {
        results[place] = redraw(static_cast<int>(place), stop.within(usualTimeLimit));
    });
    RedrawResult all;
    for (std::size_t place = 0; place < members.size(); ++place) {
        const CollectionMember &member = members[place];
        all.members.emplace_back(member.puzzle, results[place] ? *results[place] : member);
        if (!results[place])
            all.problems << results[place].error().describe(member.puzzle->metadata.title);
    }
    return all;
}

/// The rule sees the puzzle as it will be printed.
std::function<bool(const Puzzle &)> withCredits(const std::function<bool(const Puzzle &)> &fits,
                                                const Metadata &metadata)
{
    return [fits, metadata](Puzzle puzzle) {
        puzzle.metadata = metadata;
        return !fits || fits(puzzle);
    };
}

/// A grade at a time, as far as that goes.
CollectionMember movedTowards(CollectionMember member, Grade target,
                              const std::function<bool(const Puzzle &)> &fits, const Stop &stop)
{
    for (;;) {
        const Assessment assessment = assessmentOf(*member.puzzle, stop);
        member.assessment = assessment.grade ? std::make_shared<const Assessment>(assessment) : nullptr;
        if (!assessment.grade || assessment.grade == target)
            return member;
        const auto next =
            static_cast<Grade>(numberOf(*assessment.grade) + (*assessment.grade < target ? 1 : -1));
        const Repair changes = solveAndRegrade(*member.puzzle, next, {}, stop).repair;
        if (changes.outcome != Repair::Outcome::Repaired)
            return member;
        const auto changed = std::make_shared<const Puzzle>(changes.appliedTo(*member.puzzle));
        if (fits && !fits(*changed) && fits(*member.puzzle))
            return member;
        member.puzzle = changed;
    }
}

} // namespace

RedrawResult restyleMembers(const CollectionMembers &members, const ImageRecipe &recipe,
                            const SourceFiles &files, const Stop &stop, const Progress &progress)
{
    return redrawEach(members, stop, progress, [&](int place, const Stop &limit) -> Result<CollectionMember> {
        const CollectionMember &member = members[place];
        const Result<SourceImage> image = imageBehind(member, files, limit);
        if (!image)
            return image.error();
        ImageRecipe own{recipe.style, recipe.inkCount, ImageRecipe::like(member).size};
        own.size.fits = withCredits(recipe.size.fits, member.puzzle->metadata);
        return withDrawing(member, own.appliedTo(*image, limit));
    });
}

RedrawResult shrinkMembers(const CollectionMembers &members, const SizeRule &rule, const SourceFiles &files,
                           const Stop &stop, const Progress &progress)
{
    return redrawEach(members, stop, progress, [&](int place, const Stop &limit) -> Result<CollectionMember> {
        const CollectionMember &member = members[place];
        ImageRecipe recipe = ImageRecipe::like(member);
        recipe.size.inFives = true;
        recipe.size.fits = withCredits(rule.fits, member.puzzle->metadata);
        if (const Result<SourceImage> image = imageBehind(member, files, limit); image && isAsDrawn(member))
            return withDrawing(member, recipe.appliedTo(*image, limit));
        if (!member.picture())
            return Problem{Tr::tr("the puzzle has no picture, and no solution was found")};
        const QImage pixels = pictureImage(*member.picture(), member.puzzle->palette);
        const SourceImage own{pixels.convertToFormat(QImage::Format_ARGB32), pixels.size(), true};
        const ImportSettings settings{.crop = pixels.rect(),
                                      .inkCount = member.puzzle->palette.inkCount(),
                                      .trims = true,
                                      .repairs = true};
        return withDrawing(member, sizedCandidate(own, settings, recipe.size, limit));
    });
}

RedrawResult graded(const CollectionMembers &members, const std::function<bool(const Puzzle &)> &fits,
                    const SourceFiles &files, const Stop &stop, const Progress &progress)
{
    constexpr int warmUpSide = 15;
    constexpr double fullSizeFrom = 0.6;
    constexpr int gradeCount = numberOf(Grade::Hard);
    CollectionMembers sorted = members;
    std::ranges::stable_sort(sorted, {},
                             [](const CollectionMember &each) { return runsPerLine(each.puzzle->clues); });
    RedrawResult all =
        redrawEach(sorted, stop, progress, [&](int place, const Stop &limit) -> Result<CollectionMember> {
            CollectionMember member = sorted[place];
            const double share = place / static_cast<double>(sorted.size());
            ImageRecipe recipe = ImageRecipe::like(member);
            const int side =
                SizeRule::step
                * qRound(std::lerp(warmUpSide, recipe.size.largest, share / fullSizeFrom) / SizeRule::step);
            if (side < recipe.size.largest && share < fullSizeFrom && isAsDrawn(member)) {
                recipe.size = {side, side, recipe.size.inFives, withCredits(fits, member.puzzle->metadata)};
                if (const Result<SourceImage> image = imageBehind(member, files, limit)) {
                    if (const Result<CollectionMember> smaller =
                            withDrawing(member, recipe.appliedTo(*image, limit)))
                        member = *smaller;
                }
            }
            return movedTowards(member, static_cast<Grade>(1 + static_cast<int>(share * gradeCount)), fits,
                                limit);
        });
    std::ranges::stable_sort(all.members, {}, [](const auto &each) {
        const Assessment *assessment = each.second.assessment.get();
        const bool isGraded = assessment && assessment->grade;
        return std::tuple(!isGraded, isGraded ? numberOf(*assessment->grade) : 0,
                          isGraded ? assessment->effort : 0);
    });
    all.sorts = true;
    return all;
}

int applyRedrawing(CollectionDocument &collection, const QString &undoText, RedrawResult &redrawing)
{
    // Duplicates share their puzzle.
    std::multimap<const Puzzle *, int> rows;
    for (int row = 0; row < collection.partCount(); ++row)
        rows.emplace(collection.member(row).puzzle.get(), row);
    std::map<int, CollectionMember> replaced;
    std::vector<int> order;
    int missed = 0;
    for (const auto &[before, after] : redrawing.members) {
        const auto found = rows.lower_bound(before.get());
        if (found == rows.end() || found->first != before.get()) {
            ++missed;
            continue;
        }
        order.push_back(rows.extract(found).mapped());
        if (after.puzzle != before)
            replaced[order.back()] = after;
    }
    if (missed > 0)
        redrawing.problems << Tr::tr("%n puzzle(s) changed meanwhile, and were left alone.", nullptr, missed);
    collection.replace(undoText, replaced, redrawing.sorts ? order : std::vector<int>());
    return static_cast<int>(replaced.size());
}

} // namespace gridwright
