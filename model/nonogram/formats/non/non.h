#pragma once

#include "model/nonogram/formats/codec.h"

/// What the parts of Simpson's .non format share.
namespace gridwright::formats::non {

struct TextField
{
    QStringView keyword;
    QString Metadata::*member;
};

constexpr std::array<TextField, 5> textFields{{{u"title", &Metadata::title},
                                               {u"by", &Metadata::author},
                                               {u"copyright", &Metadata::copyright},
                                               {u"license", &Metadata::license},
                                               {u"description", &Metadata::description}}};

enum class Keyword {
    Width,
    Height,
    Rows,
    Columns,
    Color,
    Foreground,
    Background,
    InkName,
    Goal,
    Saved,
    Obsolete
};

/// These two take any letter case, and a colon after the word.
std::optional<Keyword> keywordOf(QStringView word);
const TextField *textFieldOf(QStringView word);

bool isPackDivider(QStringView line);
bool startsLikeNumber(QStringView line);

/// Removes and returns the first word of a line. A keyword may touch its value, as in `width:6`.
QStringView takeName(QStringView &line);
/// Whether the reader would take a line with this name and value for a property that it merely keeps.
bool isProperty(QStringView name, const QString &value);

/// A value as it stands in the file, and back. Quotes are optional.
QString quoted(const QString &value);
QString unquoted(QStringView value);

Result<RawPuzzle> read(const TextLines &lines);
Result<QString> write(const Puzzle &puzzle);
/// With named colours, which Nonny reads and other programs do not.
Result<QString> writeForNonny(const Puzzle &puzzle);

} // namespace gridwright::formats::non
