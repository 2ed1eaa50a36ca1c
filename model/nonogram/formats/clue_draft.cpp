#include "model/nonogram/formats/clue_draft.h"

#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {

namespace {

constexpr auto draftFormat = "gridwright-typed-clues";
constexpr int draftVersion = 1;

} // namespace

ClueDraft draftOf(const Puzzle &puzzle)
{
    const ClueStyle style{.inkLetters = puzzle.palette.inkCount() > 1};
    ClueDraft draft{
        {formats::clueLines(puzzle.clues.rows, style), formats::clueLines(puzzle.clues.columns, style)},
        puzzle.metadata.title};
    for (Ink ink = 1; style.inkLetters && ink <= puzzle.palette.inkCount(); ++ink)
        draft.colors.insert(inkLetter(ink), puzzle.palette.color(ink));
    return draft;
}

QByteArray writeClueDraft(const ClueDraft &draft)
{
    QJsonObject colors;
    for (const auto &[letter, color] : draft.colors.asKeyValueRange())
        colors.insert(letter, color.name());
    // Keys are written in the order of the alphabet, so that of the format stands first.
    return QJsonDocument(QJsonObject{{"format", draftFormat},
                                     {"version", draftVersion},
                                     {"title", draft.title},
                                     {"typedRows", draft.lists[0]},
                                     {"typedColumns", draft.lists[1]},
                                     {"inks", colors}})
        .toJson();
}

bool isClueDraft(const QByteArray &bytes)
{
    return bytes.left(100).contains(draftFormat);
}

Result<ClueDraft> readClueDraft(const QByteArray &bytes)
{
    const QJsonObject record = QJsonDocument::fromJson(decodeText(bytes).toUtf8()).object();
    if (record["format"] != draftFormat)
        return Problem{Tr::tr("this file of typed clues is damaged")};
    if (record["version"].toInt() > draftVersion)
        return Problem{Tr::tr("the file was written by a newer version of Gridwright")};
    ClueDraft draft{{record["typedRows"].toString(), record["typedColumns"].toString()},
                    record["title"].toString()};
    const QJsonObject colors = record["inks"].toObject();
    for (const QString &letter : colors.keys()) {
        if (const QColor color(colors[letter].toString()); color.isValid() && letter.size() == 1)
            draft.colors.insert(letter.front(), color);
    }
    return draft;
}

} // namespace gridwright
