#pragma once

#include "model/nonogram/formats/file_builder.h"
#include "model/nonogram/formats/reading.h"

/// What the table in format.cpp needs of each format. Not for use outside this folder.
namespace gridwright::formats {

/// Text copied from a chat or a forum may come inside a Markdown code fence. Lines keep their numbers.
QByteArray withoutCodeFence(const QByteArray &bytes);

/// How much a text looks like a format, before it is read.
enum class FormatMatch {
    None,
    Faint,   ///< Other formats may look the same; only reading it can tell.
    Likely,  ///< It has this format's shape or keywords, perhaps with a mistake.
    Certain, ///< It has this format's signature.
};

/// For a reader that has no quicker test than reading.
inline FormatMatch anyText(const InputFile &input)
{
    return looksBinary(input.text) ? FormatMatch::None : FormatMatch::Faint;
}

/// What such a reader returns for a text that has nothing of its format.
inline Problem notThisFormat()
{
    return {};
}

struct Codec
{
    FormatMatch (*likeness)(const InputFile &) = nullptr;
    Result<> (*read)(const InputFile &, FileBuilder &) = nullptr;
    /// The puzzle has been reduced to what the format holds: one ink if it has no colours, and a
    /// picture if it has no clues.
    Result<QString> (*write)(const Puzzle &) = nullptr;

    /// The text around and between the puzzles of a new file.
    QStringView opening;
    QStringView separator;
    QStringView closing;

    QStringView xmlRoot; ///< Of an XML format, in lower case.
    bool hasFixedLayout = true;
};

/// Makes a Codec::read out of the reader of a format that holds one puzzle.
template <Result<RawPuzzle> (*readDraft)(const InputFile &)>
Result<> readSingle(const InputFile &input, FileBuilder &file)
{
    return file.add(readDraft(input));
}

/// The same for a format that has a puzzle on each line.
template <Result<RawPuzzle> (*readDraft)(const TextLine &)>
Result<> readEachLine(const InputFile &input, FileBuilder &file)
{
    TextLines lines(input.text);
    while (const auto line = lines.nextFilled()) {
        if (auto added = file.add(readDraft(*line), spanOf(line->text, input.text)); !added)
            return added;
    }
    return {};
}

extern const Codec csvCodec;
extern const Codec cwdCodec;
extern const Codec freeNonoCodec;
extern const Codec gnoCodec;
extern const Codec judgeCluesCodec;
extern const Codec judgeCodec;
extern const Codec listsCodec;
extern const Codec mkCodec;
extern const Codec ninCodec;
extern const Codec nonCodec;
extern const Codec nonPackCodec;
extern const Codec olsakCodec;
extern const Codec pbmCodec;
extern const Codec picmiCodec;
extern const Codec plainGridCodec;
extern const Codec printedCodec;
extern const Codec puzzLinkCodec;
extern const Codec pzprCodec;
extern const Codec symbolsCodec;
extern const Codec tathamCodec;
extern const Codec tsvCodec;
extern const Codec webpbnCodec;
extern const Codec xpmCodec;

} // namespace gridwright::formats
