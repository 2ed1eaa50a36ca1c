#include "model/formats/character_grid.h"

namespace gridwright::formats {

namespace {

constexpr Alphabet digits{.filled = u"1", .empty = u"0"};
constexpr Alphabet squares{.filled = u"■◼▪⬛█", .empty = u"□◻▫⬜░"};

const Alphabet &alphabetOf(const Source &source)
{
    const auto occurs = [&](QChar square) { return source.head().contains(square); };
    const bool hasSquares =
        std::ranges::any_of(squares.filled, occurs) || std::ranges::any_of(squares.empty, occurs);
    return hasSquares ? squares : digits;
}

Likeness plainGridLikeness(const Source &source)
{
    // Such as "0 0": a header that no picture follows.
    if (parseIntegerPair(source.head()))
        return Likeness::None;
    return characterGridLikeness(source, alphabetOf(source));
}

Result<Draft> readPlainGrid(const Source &source)
{
    return readCharacterGrid(source, alphabetOf(source));
}

} // namespace

const Codec plainGridCodec{plainGridLikeness, readSingle<readPlainGrid>};

} // namespace gridwright::formats
