#pragma once

#include <QStringList>

#include <optional>

namespace gridwright {

enum class Format {
    Webpbn,
    Judge,
    Non,
    NonPack,
    Olsak,
    Nin,
    Mk,
    Cwd,
    Pbm,
    Csv,
    Tsv,
    PuzzLink,
    Tatham,
    Gno,
    Picmi,
    Xpm,
    PlainGrid,
    JudgeClues,
    Pzpr,
    Symbols,
    Lists,
    Printed,
    FreeNono,
};

/// Something that a format can hold.
enum class Feature {
    Cells = 1 << 0,     ///< The picture.
    BareClues = 1 << 1, ///< Clues that stand without a picture.
    Colors = 1 << 2,    ///< Several inks, their colours, and the colour of the background.
    Title = 1 << 3,
    Author = 1 << 4,
    Copyright = 1 << 5,
    License = 1 << 6,
    Description = 1 << 7,
    OtherProperties = 1 << 8,
    LockedCells = 1 << 9,
    SeveralPuzzles = 1 << 10,
    InkNames = 1 << 11,
    GivenCells = 1 << 12,
    BookTexts = 1 << 13, ///< The printed difficulty, and the section.
};
Q_DECLARE_FLAGS(Features, Feature)
Q_DECLARE_OPERATORS_FOR_FLAGS(Features)

namespace formats {
struct Codec;
}

struct FormatInfo
{
    Format format = Format::Webpbn;
    QString name;           ///< For people, in the current language.
    QStringList ids;        ///< For `--from` and `--to`, the usual one first.
    QStringList extensions; ///< Without the dot, the usual one first. Never empty.
    Features features;
    bool writable = false;
    const formats::Codec *codec = nullptr; ///< For reading.cpp and writing.cpp.

    bool holds(Feature feature) const { return features.testFlag(feature); }
    /// The size of the largest file that is read or written.
    qint64 sizeLimit() const;
    /// Such as "webpbn XML (*.pbn *.xml)".
    QString dialogFilter() const;
};

/// The format of new pictures, which holds all of a puzzle.
constexpr Format nativeFormat = Format::Webpbn;

/// Every format, the native one first. All can be read.
QList<FormatInfo> allFormats();
FormatInfo formatInfo(Format format);

/// The values of `--from`, and of `--to`.
QStringList readableFormatIds();
QStringList writableFormatIds();

/// In any letter case.
std::optional<Format> formatWithId(const QString &id);
/// The format that a file of this name usually has.
std::optional<Format> formatOfFileName(const QString &fileName);

/// Name filters for opening: one for all puzzle files, then one for each format.
QStringList openFilters();
/// Name filters for saving, the native format first.
QStringList saveFilters(bool forSeveralPuzzles = false);
std::optional<Format> formatOfFilter(const QString &filter);

} // namespace gridwright
