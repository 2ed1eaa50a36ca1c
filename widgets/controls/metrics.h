#pragma once

#include <QMargins>

/// The one scale of distances, in device-independent pixels.
namespace gridwright::spacing {

constexpr int tight = 2;  ///< Between buttons that belong together.
constexpr int narrow = 4; ///< Between a caption and what it names.
constexpr int normal = 8; ///< Between controls. Layouts have it by default.
constexpr int wide = 12;  ///< Between groups, and around a panel.

constexpr QMargins aroundPanel(wide, wide, wide, wide);
constexpr QMargins aroundBar(wide, narrow, narrow, narrow);

constexpr int controlRadius = 5;
constexpr int cardRadius = 8;

} // namespace gridwright::spacing
