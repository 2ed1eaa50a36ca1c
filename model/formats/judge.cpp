#include "model/formats/character_grid.h"

namespace gridwright::formats {

namespace {

constexpr Alphabet alphabet{.filled = u"#", .empty = u"."};

Likeness likeness(const Source &source)
{
    return characterGridLikeness(source, alphabet);
}

Result<Draft> read(const Source &source)
{
    return readCharacterGrid(source, alphabet);
}

Result<QString> write(const Puzzle &puzzle)
{
    const QString header = QStringLiteral("%1 %2\n").arg(puzzle.size().height()).arg(puzzle.size().width());
    return header + pictureRows(*puzzle.picture, 1).join(u'\n') + u'\n';
}

} // namespace

const Codec judgeCodec{likeness, readSingle<read>, write};

} // namespace gridwright::formats
