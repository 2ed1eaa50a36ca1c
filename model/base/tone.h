#pragma once

namespace gridwright {

/// The colour of a message. Its icon and words always say the same.
enum class Tone { Neutral, Info, Success, Warning, Error };

} // namespace gridwright
