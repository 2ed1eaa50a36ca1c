#include "model/blocks/engine/expected_score.h"

#include "model/base/tr.h"
#include "model/blocks/engine/fast_game.h"

namespace gridwright {

Warnings warningsWithScoreCheck(const LoadedBoard &loaded)
{
    Warnings warnings = loaded.warnings;
    if (const auto &expected = loaded.notes.expected) {
        if (const qint64 score = FastGame(loaded.board.blocks).finish(); score != expected->score) {
            warnings += {
                Tr::tr("the expected output is %1, but this board scores %2").arg(expected->score).arg(score),
                expected->line};
        }
    }
    return warnings;
}

} // namespace gridwright
