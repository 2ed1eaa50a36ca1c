#include "model/nonogram/repair/live_repair.h"

namespace gridwright {

std::optional<Repair> liveRepair(const RepairRequest &request, const Repair &, const Stop &stop)
{
    constexpr std::size_t mostChanges = 12;
    RepairRequest quick = request;
    quick.goal = RepairGoal::LineSolvable;
    quick.isQuick = true;
    Repair result = repair(quick, stop.within(Seconds(0.07)));
    if (result.outcome != Repair::Outcome::Repaired || !result.damage.empty()
        || result.changed.size() > mostChanges)
        return {};
    return result;
}

} // namespace gridwright
