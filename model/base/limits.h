#pragma once

#include <QtGlobal>

/// Input past these limits is refused before memory is allocated for it.
namespace gridwright::limits {

constexpr int pictureSide = 1000;
constexpr int inks = 26;
constexpr int boardSide = 200;
constexpr int boardColors = 9;
constexpr qint64 fileBytes = qint64{64} << 20;
constexpr qint64 setFileBytes = qint64{256} << 20; ///< For webpbn XML, in which collections are saved.
/// Of clue lists and JSON, which are tried in several layouts.
constexpr qint64 listFileBytes = 8 << 20;
constexpr qint64 imagePixels = 100'000'000;
constexpr qint64 imageFileBytes = qint64{512} << 20; ///< Room for that many pixels, uncompressed.
constexpr qint64 ownFileBytes = qint64{1} << 30;     ///< Of recovery files and notes, which hold more.
constexpr int xmlDepth = 64;
constexpr int xmlPrologBytes = 64 << 10; ///< Up to the end of the first tag.
constexpr int xmlEntityCharacters = 100'000;
constexpr int properties = 1000;
constexpr int setPuzzles = 100'000;
constexpr qint64 setCells = 50'000'000;

} // namespace gridwright::limits
