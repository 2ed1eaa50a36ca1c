#pragma once

#include <QStringView>

#include <optional>
#include <vector>

/// The fields of CSV and TSV.
namespace gridwright::formats {

/// Whichever the text has most of; a title may have others.
std::optional<QChar> delimiterOf(QStringView text);

/// Stops one past `most`. The cells of a puzzle hold no quotes, so those only have to pair up.
std::vector<QStringView> fieldsOf(QStringView line, QChar delimiter, std::size_t most);

} // namespace gridwright::formats
