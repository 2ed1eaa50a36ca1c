#include "model/nonogram/repair/regrade.h"

#include "model/base/random.h"

namespace gridwright {

std::optional<Repair> regrade(const RepairRequest &request, Grade target, const Stop &stop,
                              const Progress &progress)
{
    Repair result = repair(request, stop, progress);
    if (result.outcome != Repair::Outcome::Repaired
        || gradeOf(cluesOf(result.picture, request.givens), result.logic, stop) != target)
        return {};
    return result;
}

std::optional<Picture> randomPuzzle(QSize size, Grade grade, int seed, const Stop &stop)
{
    constexpr int attempts = 20;
    Random random(seed);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        RepairRequest request{.picture = Picture(size), .isQuick = true};
        const double density = 0.45 + 0.3 * random.unit();
        forEachCell(request.picture.area(),
                    [&](Cell cell) { request.picture[cell] = random.chance(density) ? 1 : 0; });
        if (const auto result = regrade(request, grade, stop))
            return result->picture;
    }
    return {};
}

} // namespace gridwright
