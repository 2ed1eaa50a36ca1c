#pragma once

#include <QString>

namespace gridwright {

enum class Theme { System, Light, Dark };

/// The user's choice, which is kept between runs.
Theme savedTheme();
void saveTheme(Theme theme);

void applyTheme(Theme theme);

} // namespace gridwright
