#include "model/nonogram/editing/collection_order.h"

#include "model/base/natural_order.h"

#include <numeric>

namespace gridwright {

namespace {

/// Nothing if it is not known yet.
std::optional<qint64> rankOf(const CollectionMember &member, SortKey key)
{
    if (const QSize size = member.puzzle->size(); key == SortKey::Size)
        return qint64{size.width()} * size.height();
    if (!member.assessment)
        return std::nullopt;
    if (key == SortKey::Verdict)
        return 3 * static_cast<int>(member.assessment->kind) + static_cast<int>(member.assessment->logic);
    if (key == SortKey::Length || !member.assessment->effort)
        return member.assessment->effort;
    return member.assessment->grade ? std::optional((qint64{numberOf(*member.assessment->grade)} << 32)
                                                    + *member.assessment->effort)
                                    : std::nullopt;
}

} // namespace

std::vector<int> sortedRows(const CollectionMembers &members, const QStringList &names, SortKey key,
                            Qt::SortOrder order)
{
    const QCollator collator = naturalOrder();
    const int sign = order == Qt::AscendingOrder ? 1 : -1;
    std::vector<int> rows(members.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, [&](int first, int second) {
        if (key == SortKey::Title)
            return sign * collator.compare(names[first], names[second]) < 0;
        const auto one = rankOf(members[first], key);
        const auto other = rankOf(members[second], key);
        return one && (!other || sign * *one < sign * *other);
    });
    return rows;
}

} // namespace gridwright
