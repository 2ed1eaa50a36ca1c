#include "model/formats/character_grid.h"

namespace gridwright::formats {

namespace {

constexpr Alphabet alphabet{.filled = u"#", .empty = u"."};

Likeness judgeLikeness(const Source &source)
{
    return characterGridLikeness(source, alphabet);
}

Result<Draft> readJudge(const Source &source)
{
    return readCharacterGrid(source, alphabet);
}

Result<QString> writeJudge(const Puzzle &puzzle)
{
    const QString header = QStringLiteral("%1 %2\n").arg(puzzle.size().height()).arg(puzzle.size().width());
    return header + pictureRows(*puzzle.picture, 1).join(u'\n') + u'\n';
}

} // namespace

const Codec judgeCodec{judgeLikeness, readSingle<readJudge>, writeJudge};

} // namespace gridwright::formats
