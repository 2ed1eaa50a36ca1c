#pragma once

namespace gridwright {

/// What the user does with a nonogram: edit its picture, or test-solve it without seeing that.
enum class PuzzleMode { Draw, Solve };

} // namespace gridwright
