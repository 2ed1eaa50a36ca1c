#include "model/nonogram/editing/collection_redraw.h"

#include "model/base/tr.h"
#include "model/grid/transforms.h"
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

MemberChange changeToDrawing(Candidate drawn)
{
    if (drawn.lacksRepair())
        return {.remarks = {Tr::tr("No repair was found.")}};
    return {.puzzle = std::move(drawn.puzzle), .imageStyle = idOf(drawn.settings.style)};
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

/// Takes a `change` of the `original` further, a grade at a time and as far as that goes.
MemberChange movedTowards(MemberChange change, const Puzzle &original, Grade target,
                          const std::function<bool(const Puzzle &)> &fits, const Stop &stop)
{
    for (;;) {
        const Puzzle &puzzle = change.puzzle ? *change.puzzle : original;
        const Assessment assessment = assessmentOf(puzzle, stop);
        change.assessment = assessment.grade ? std::make_shared<const Assessment>(assessment) : nullptr;
        if (!assessment.grade || assessment.grade == target)
            return change;
        const auto next =
            static_cast<Grade>(numberOf(*assessment.grade) + (*assessment.grade < target ? 1 : -1));
        const Repair found = solveAndRegrade(puzzle, next, {}, stop).repair;
        if (found.outcome != Repair::Outcome::Repaired)
            return change;
        Puzzle moved = found.appliedTo(puzzle);
        if (!fits(moved) && fits(puzzle))
            return change;
        change.puzzle = std::move(moved);
    }
}

} // namespace

bool isAsDrawn(const CollectionMember &member)
{
    return !member.notes.imageStyle.isEmpty() && member.notes.imageStyle != idOf(ImageStyle::Plain);
}

MemberChanges restyleMembers(const CollectionMembers &members, const ImageRecipe &recipe,
                             const SourceFiles &files, const Stop &stop, const Progress &progress)
{
    return changeEach(members, stop, progress, [&](std::size_t place, const Stop &limit) -> MemberChange {
        const CollectionMember &member = members[place];
        const Result<SourceImage> image = imageBehind(member, files, limit);
        if (!image)
            return {.remarks = {image.error().cause}};
        ImageRecipe own{recipe.style, recipe.inkCount, ImageRecipe::like(member).size};
        own.size.fits = withCredits(recipe.size.fits, member.puzzle->metadata);
        return changeToDrawing(own.appliedTo(*image, limit));
    });
}

MemberChanges shrinkMembers(const CollectionMembers &members, const SizeRule &rule, const SourceFiles &files,
                            const Stop &stop, const Progress &progress)
{
    return changeEach(members, stop, progress, [&](std::size_t place, const Stop &limit) -> MemberChange {
        const CollectionMember &member = members[place];
        ImageRecipe recipe = ImageRecipe::like(member);
        recipe.size.inFives = true;
        recipe.size.fits = withCredits(rule.fits, member.puzzle->metadata);
        if (const Result<SourceImage> image = imageBehind(member, files, limit); image && isAsDrawn(member))
            return changeToDrawing(recipe.appliedTo(*image, limit));
        if (!member.picture())
            return {.remarks = {Tr::tr("the puzzle has no picture, and no solution was found")}};
        const QImage pixels = pictureImage(*member.picture(), member.puzzle->palette);
        const SourceImage own{pixels.convertToFormat(QImage::Format_ARGB32), pixels.size(), true};
        const ImportSettings settings{.crop = pixels.rect(),
                                      .inkCount = member.puzzle->palette.inkCount(),
                                      .trims = true,
                                      .repairs = true};
        return changeToDrawing(sizedCandidate(own, settings, recipe.size, limit));
    });
}

MemberChanges gradeMembers(const CollectionMembers &members, bool shrinks,
                           const std::function<bool(const Puzzle &)> &fits, const SourceFiles &files,
                           const Stop &stop, const Progress &progress)
{
    constexpr int warmUpSide = 15;
    constexpr double fullSizeFrom = 0.6;
    constexpr int gradeCount = numberOf(Grade::Hard);
    CollectionMembers sorted = members;
    // The simplest pictures suffer least from shrinking. Otherwise each should stay near the grade that it
    // has.
    std::ranges::stable_sort(sorted, {}, [shrinks](const CollectionMember &each) {
        const std::optional<Grade> grade =
            each.assessment && !shrinks ? each.assessment->grade : std::nullopt;
        return std::tuple(!grade, grade, runsPerLine(each.puzzle->clues));
    });
    MemberChanges changes = changeEach(sorted, stop, progress, [&](std::size_t place, const Stop &limit) {
        const CollectionMember &member = sorted[place];
        const auto stillFits = withCredits(fits, member.puzzle->metadata);
        const double share = static_cast<double>(place) / static_cast<double>(sorted.size());
        ImageRecipe recipe = ImageRecipe::like(member);
        const int side =
            SizeRule::step
            * qRound(std::lerp(warmUpSide, recipe.size.largest, share / fullSizeFrom) / SizeRule::step);
        MemberChange smaller;
        if (shrinks && side < recipe.size.largest && share < fullSizeFrom && isAsDrawn(member)) {
            recipe.size = {side, side, recipe.size.inFives, stillFits};
            if (const Result<SourceImage> image = imageBehind(member, files, limit))
                smaller = changeToDrawing(recipe.appliedTo(*image, limit));
            smaller.remarks.clear(); // It is graded just as well at the size that it has.
        }
        const auto target = static_cast<Grade>(1 + static_cast<int>(share * gradeCount));
        return movedTowards(std::move(smaller), *member.puzzle, target, stillFits, limit);
    });
    std::ranges::stable_sort(changes, {}, [](const MemberChange &each) {
        const Assessment *graded = each.assessment.get();
        return std::tuple(!graded, graded ? graded->grade : std::nullopt,
                          graded ? graded->effort : std::nullopt);
    });
    return changes;
}

} // namespace gridwright
