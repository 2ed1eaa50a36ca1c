#include "model/nonogram/editing/collection_check.h"

namespace gridwright {

CollectionCheck::CollectionCheck(std::function<CollectionMembers()> members) : m_members(std::move(members))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(20);
    connect(&m_delay, &QTimer::timeout, this, &CollectionCheck::begin);
}

void CollectionCheck::restart()
{
    m_runner.cancel();
    m_delay.start();
}

void CollectionCheck::cancel()
{
    m_runner.cancel();
    m_delay.stop();
}

void CollectionCheck::begin()
{
    std::vector<std::pair<int, std::shared_ptr<const Puzzle>>> unchecked;
    for (int row = 0; const CollectionMember &each : m_members()) {
        if (!each.assessment)
            unchecked.emplace_back(row, each.puzzle);
        ++row;
    }
    const auto work = [this, unchecked](const JobRunner::Context &job) mutable {
        const auto total = static_cast<double>(unchecked.size());
        double finished = 0;
        // A quick round first, so that one hard puzzle does not hold up the verdicts behind it.
        constexpr Seconds quickRound(0.1);
        for (const Seconds time : {quickRound, usualTimeLimit}) {
            std::erase_if(unchecked, [&](const auto &each) {
                if (job.stop.cancelled())
                    return false;
                auto assessment =
                    std::make_shared<const Assessment>(assessmentOf(*each.second, job.stop.within(time)));
                const bool isWhole = assessment->kind == Verdict::Kind::Unique
                                         ? assessment->grade && assessment->effort
                                         : assessment->kind != Verdict::Kind::Undecided;
                if (!isWhole && time == quickRound)
                    return false;
                job.post([this, row = each.first, assessment] { emit assessed(row, assessment); });
                job.progress(++finished / total);
                return true;
            });
        }
        return true;
    };
    m_runner.start(work, [this](bool) { emit finished(); });
}

} // namespace gridwright
