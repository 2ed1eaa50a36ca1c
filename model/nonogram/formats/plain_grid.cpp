#include "model/nonogram/formats/character_grid.h"

namespace gridwright::formats {

namespace {

constexpr Alphabet zerosAndOnes{.filled = u"1", .empty = u"0"};
constexpr Alphabet squares{.filled = u"■◼▪⬛█", .empty = u"□◻▫⬜░"};

const Alphabet &alphabetOf(const InputFile &input)
{
    const auto occurs = [&](QChar square) { return input.head().contains(square); };
    const bool hasSquares =
        std::ranges::any_of(squares.filled, occurs) || std::ranges::any_of(squares.empty, occurs);
    return hasSquares ? squares : zerosAndOnes;
}

FormatMatch plainGridLikeness(const InputFile &input)
{
    // Such as "0 0": a header that no picture follows.
    if (parseIntegerPair(input.head()))
        return FormatMatch::None;
    return characterGridLikeness(input, alphabetOf(input));
}

Result<RawPuzzle> readPlainGrid(const InputFile &input)
{
    return readCharacterGrid(input, alphabetOf(input));
}

} // namespace

const Codec plainGridCodec{plainGridLikeness, readSingle<readPlainGrid>};

} // namespace gridwright::formats
