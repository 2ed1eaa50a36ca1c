#pragma once

#include "model/nonogram/editing/collection_member.h"

namespace gridwright {

enum class SortKey { Title, Size, Difficulty, Length, Verdict };

/// The rows of `members` in their new order. Those that are not checked or graded yet come last.
std::vector<int> sortedRows(const CollectionMembers &members, const QStringList &names, SortKey key,
                            Qt::SortOrder order);

} // namespace gridwright
