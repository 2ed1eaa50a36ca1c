#include "model/nonogram/formats/character_grid.h"

namespace gridwright::formats {

namespace {

constexpr Alphabet alphabet{.filled = u"#", .empty = u"."};

FormatMatch judgeLikeness(const InputFile &input)
{
    return characterGridLikeness(input, alphabet);
}

Result<RawPuzzle> readJudge(const InputFile &input)
{
    return readCharacterGrid(input, alphabet);
}

Result<QString> writeJudge(const Puzzle &puzzle)
{
    return judgeInput(*puzzle.picture);
}

} // namespace

const Codec judgeCodec{judgeLikeness, readSingle<readJudge>, writeJudge};

} // namespace gridwright::formats
