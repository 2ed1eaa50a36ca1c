#include "model/nonogram/formats/format.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/codec.h"

#include <QFileInfo>

namespace gridwright {

using namespace formats;

namespace {

FormatInfo row(Format format, const QString &name, const QString &ids, const QString &extensions,
               Features features, const Codec &codec)
{
    return {format, name, ids.split(u' '), extensions.split(u' '), features, codec.write != nullptr, &codec};
}

QString nameFilter(const QString &name, const QStringList &extensions)
{
    return QStringLiteral("%1 (*.%2)").arg(name, extensions.join(" *."));
}

template <typename Matches>
std::optional<Format> findFormat(Matches matches)
{
    const QList<FormatInfo> formats = allFormats();
    const auto found = std::ranges::find_if(formats, matches);
    return found == formats.end() ? std::nullopt : std::optional(found->format);
}

} // namespace

QList<FormatInfo> allFormats()
{
    constexpr Features picture = Feature::Cells;
    constexpr Features clues = Feature::BareClues;
    constexpr Features colors = Feature::Colors;
    constexpr Features set = Feature::SeveralPuzzles;
    constexpr Features credits = Feature::Title | Feature::Author | Feature::OtherProperties;
    constexpr Features rich = picture | clues | colors | credits | Feature::Copyright | Feature::License
                              | Feature::Description | Feature::InkNames;

    // Where formats share an extension, or read a file alike, the earlier one is chosen.
    return {
        row(Format::Webpbn, Tr::tr("webpbn XML"), "pbn xml", "pbn xml",
            rich | set | Feature::LockedCells | Feature::BookTexts | Feature::GivenCells, webpbnCodec),
        row(Format::Judge, Tr::tr("Judge text"), "txt", "txt", picture, judgeCodec),
        row(Format::Non, Tr::tr("Simpson nonogram"), "non", "non", rich, nonCodec),
        row(Format::NonPack, Tr::tr("Simpson nonogram pack"), "nonpack", "nonpack", rich | set, nonPackCodec),
        row(Format::Olsak, Tr::tr("Olšák grid"), "g", "g", clues | colors, olsakCodec),
        row(Format::Nin, Tr::tr("NIN clues"), "nin", "nin", clues, ninCodec),
        row(Format::Mk, Tr::tr("MK clues"), "mk", "mk", clues, mkCodec),
        row(Format::Cwd, Tr::tr("CWD clues"), "cwd", "cwd", clues, cwdCodec),
        row(Format::Pbm, Tr::tr("PBM bitmap"), "pbm", "pbm", picture, pbmCodec),
        row(Format::Csv, Tr::tr("CSV grid"), "csv", "csv", picture, csvCodec),
        row(Format::Tsv, Tr::tr("TSV grid"), "tsv", "tsv", picture, tsvCodec),
        row(Format::PuzzLink, Tr::tr("puzz.link URL"), "puzzlink", "puzzlink txt", clues | set,
            puzzLinkCodec),
        row(Format::Tatham, Tr::tr("Tatham Pattern ID"), "tatham", "tatham txt",
            clues | set | Feature::GivenCells, tathamCodec),
        row(Format::Gno, Tr::tr("Gnonograms puzzle"), "gno", "gno",
            picture | clues | credits | Feature::License, gnoCodec),
        row(Format::Picmi, Tr::tr("Picmi level set"), "picmi", "xml", picture | credits | set, picmiCodec),
        row(Format::FreeNono, Tr::tr("FreeNono puzzle"), "freenono", "nonogram",
            picture | credits | Feature::Description | set, freeNonoCodec),
        row(Format::Xpm, Tr::tr("XPM picture"), "xpm", "xpm", picture | colors, xpmCodec),
        row(Format::PlainGrid, Tr::tr("Plain grid"), "grid", "txt", picture, plainGridCodec),
        row(Format::JudgeClues, Tr::tr("Judge clue output"), "clues", "txt", clues, judgeCluesCodec),
        row(Format::Pzpr, Tr::tr("puzz.link text"), "pzprv3", "txt", clues, pzprCodec),
        row(Format::Printed, Tr::tr("Clues around a grid"), "printed", "csv tsv html htm nng txt",
            clues | colors, printedCodec),
        row(Format::Lists, Tr::tr("Clue lists"), "lists json", "json txt",
            picture | clues | colors | set | Feature::Title | Feature::Author, listsCodec),
        row(Format::Symbols, Tr::tr("Picture in symbols"), "symbols", "txt", picture | colors, symbolsCodec),
    };
}

qint64 FormatInfo::sizeLimit() const
{
    return format == Format::Webpbn ? limits::setFileBytes : limits::fileBytes;
}

QString FormatInfo::dialogFilter() const
{
    return nameFilter(name, extensions);
}

FormatInfo formatInfo(Format format)
{
    const QList<FormatInfo> formats = allFormats();
    return *std::ranges::find(formats, format, &FormatInfo::format);
}

QStringList readableFormatIds()
{
    QStringList ids;
    for (const FormatInfo &info : allFormats())
        ids << info.ids;
    return ids;
}

QStringList writableFormatIds()
{
    QStringList ids;
    for (const FormatInfo &info : allFormats()) {
        if (info.writable)
            ids << info.ids;
    }
    return ids;
}

std::optional<Format> formatWithId(const QString &id)
{
    return findFormat([&](const FormatInfo &info) { return info.ids.contains(id, Qt::CaseInsensitive); });
}

std::optional<Format> formatOfFileName(const QString &fileName)
{
    const QString extension = QFileInfo(fileName).suffix().toLower();
    return findFormat([&](const FormatInfo &info) { return info.extensions.contains(extension); });
}

QStringList openFilters()
{
    QStringList filters;
    QStringList extensions;
    for (const FormatInfo &info : allFormats()) {
        filters << info.dialogFilter();
        extensions << info.extensions;
    }
    extensions.removeDuplicates();
    filters.prepend(nameFilter(Tr::tr("All puzzles"), extensions));
    return filters;
}

QStringList saveFilters(bool forSeveralPuzzles)
{
    QStringList filters;
    for (const FormatInfo &info : allFormats()) {
        if (info.writable && (!forSeveralPuzzles || info.holds(Feature::SeveralPuzzles)))
            filters << info.dialogFilter();
    }
    return filters;
}

std::optional<Format> formatOfFilter(const QString &filter)
{
    return findFormat([&](const FormatInfo &info) { return info.dialogFilter() == filter; });
}

} // namespace gridwright
