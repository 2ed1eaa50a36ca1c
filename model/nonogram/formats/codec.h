#pragma once

#include "model/base/text_lines.h"
#include "model/nonogram/formats/file_builder.h"

/// What the table in format.cpp needs of each format. Not for use outside this folder.
namespace gridwright::formats {

struct Input
{
    QByteArray bytes;
    QString text;             ///< See decodeText(). Empty for XML, which is parsed from the bytes.
    QString path;             ///< May be empty.
    bool undecodable = false; ///< Whether `text` lacks some of the bytes.
    Stop stop;

    /// As much as recognising a format may look at, so that it stays quick.
    QStringView head() const { return QStringView(text).left(1 << 16); }
    /// Empty if all lines are blank.
    QStringView firstLine() const { return TextLines(head()).nextFilled().value_or(TextLine{}).text; }
};

/// Text copied from a chat or a forum may come inside a Markdown code fence. Lines keep their numbers.
QByteArray withoutCodeFence(const QByteArray &bytes);

enum class Likeness {
    None,
    Faint,  ///< Other formats may look the same; only reading it can tell.
    Strong, ///< It has this format's keywords or signature.
};

struct Codec
{
    Likeness (*likeness)(const Input &) = nullptr;
    Result<> (*read)(const Input &, FileBuilder &) = nullptr;
    /// The puzzle has been reduced to what the format holds: one ink if it has no colours, and a
    /// picture if it has no clues.
    Result<QString> (*write)(const Puzzle &) = nullptr;

    /// The text around and between the puzzles of a new file.
    QStringView opening;
    QStringView separator;
    QStringView closing;
};

/// Makes a Codec::read out of the reader of a format that holds one puzzle.
template <Result<Draft> (*readDraft)(const Input &)>
Result<> readSingle(const Input &input, FileBuilder &file)
{
    return file.add(readDraft(input));
}

/// The same for a format that has a puzzle on each line.
template <Result<Draft> (*readDraft)(const TextLine &)>
Result<> readEachLine(const Input &input, FileBuilder &file)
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
extern const Codec puzzLinkCodec;
extern const Codec pzprCodec;
extern const Codec symbolsCodec;
extern const Codec tathamCodec;
extern const Codec tsvCodec;
extern const Codec webpbnCodec;
extern const Codec xpmCodec;

} // namespace gridwright::formats
