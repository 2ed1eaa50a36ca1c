#include "model/nonogram/formats/clue_draft.h"

#include "model/base/limits.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/puzzle/clue_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gridwright {

namespace {

constexpr auto draftFormat = "gridwright-typed-clues";
constexpr int draftVersion = 2;

QJsonObject recordOf(const DoubtfulSource &source)
{
    QJsonArray leftOver;
    for (const int line : source.leftOverLines)
        leftOver << line;
    return {{"text", source.text},
            {"doubt", source.doubt.cause},
            {"line", source.doubt.line},
            {"leftOver", leftOver}};
}

DoubtfulSource doubtfulSourceOf(const QJsonValue &record)
{
    DoubtfulSource source{record["text"].toString(), {record["doubt"].toString(), record["line"].toInt()}};
    for (const QJsonValue line : record["leftOver"].toArray())
        source.leftOverLines << line.toInt();
    std::ranges::sort(source.leftOverLines);
    return source;
}

} // namespace

ClueDraft draftOf(const Puzzle &puzzle)
{
    const ClueStyle style{.inkLetters = puzzle.palette.inkCount() > 1};
    ClueDraft draft{
        {formats::clueLines(puzzle.clues.rows, style), formats::clueLines(puzzle.clues.columns, style)},
        puzzle.metadata.title};
    draft.givens = puzzle.clues.givens;
    for (Ink ink = 1; puzzle.palette.inks != Palette().inks && ink <= puzzle.palette.inkCount(); ++ink)
        draft.colors.insert(inkLetter(ink), puzzle.palette.color(ink));
    return draft;
}

QByteArray writeClueDraft(const ClueDraft &draft)
{
    QJsonObject colors;
    for (const auto &[letter, color] : draft.colors.asKeyValueRange())
        colors.insert(letter, color.name());
    // Keys are written in the order of the alphabet, so that of the format stands first.
    QJsonObject record{{"format", draftFormat},          {"version", draftVersion},
                       {"title", draft.title},           {"typedRows", draft.lists[0]},
                       {"typedColumns", draft.lists[1]}, {"inks", colors},
                       {"givens", jsonOf(draft.givens)}};
    if (draft.source)
        record["source"] = recordOf(*draft.source);
    return QJsonDocument(record).toJson();
}

QString oneClueALine(const QString &list)
{
    static const QRegularExpression separator(R"([/;][ \t]*\r?\n?|\r\n?)");
    return list.trimmed().replace(separator, "\n");
}

bool isClueDraft(const QByteArray &bytes)
{
    return bytes.left(100).contains(draftFormat);
}

Result<ClueDraft> readClueDraft(const QByteArray &bytes)
{
    const QJsonObject record = QJsonDocument::fromJson(decodeText(bytes).toUtf8()).object();
    const QJsonArray triples = record["givens"].toArray();
    const Givens givens =
        formats::parseGivens(triples, {limits::pictureSide, limits::pictureSide}, limits::inks);
    if (record["format"] != draftFormat || jsonOf(givens) != triples)
        return Problem{Tr::tr("this file of typed clues is damaged")};
    if (record["version"].toInt() > draftVersion)
        return Problem{Tr::tr("the file was written by a newer version of Gridwright")};
    ClueDraft draft{{record["typedRows"].toString(), record["typedColumns"].toString()},
                    record["title"].toString()};
    if (record["version"].toInt() < 2)
        draft.lists = {oneClueALine(draft.lists[0]), oneClueALine(draft.lists[1])};
    if (record["source"].isObject())
        draft.source = doubtfulSourceOf(record["source"]);
    draft.givens = givens;
    const QJsonObject colors = record["inks"].toObject();
    for (const QString &letter : colors.keys()) {
        if (const QColor color(colors[letter].toString()); color.isValid() && letter.size() == 1)
            draft.colors.insert(letter.front(), color);
    }
    return draft;
}

} // namespace gridwright
