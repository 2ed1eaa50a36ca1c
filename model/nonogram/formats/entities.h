#pragma once

#include <QString>

#include <optional>

/// The character references of HTML, which puzzle files use without declaring them.
namespace gridwright::formats {

/// The character for what stands between `&` and `;`, such as `copy`, `#169` or `#xA9`.
std::optional<char32_t> entityCharacter(QStringView name);

/// Replaces numeric references, those of Latin-1 and a few of punctuation; any other `&` stays. The set
/// must never grow: in the `.non` files that Gridwright saves, a `&` before any other name is plain text.
QString withEntitiesDecoded(QStringView text);

} // namespace gridwright::formats
