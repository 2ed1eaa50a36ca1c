#include "model/nonogram/publish/web_page.h"

#include "model/base/in_language.h"
#include "model/base/tr.h"
#include "model/grid/size_text.h"
#include "model/nonogram/publish/booklet.h"
#include "model/nonogram/publish/ink_key.h"
#include "model/nonogram/puzzle/clue_json.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/puzzle/look_alikes.h"
#include "model/nonogram/puzzle/used_inks.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace gridwright {

namespace {

QString playerFile(const QString &name)
{
    QFile file(":/player/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QJsonObject playerWords()
{
    return {{"number", Tr::tr("Puzzle %1")},
            {"index", Tr::tr("All puzzles")},
            {"theme", Tr::tr("Light or dark")},
            {"tools", Tr::tr("Tools")},
            {"fill", Tr::tr("Fill")},
            {"cross", Tr::tr("Cross out")},
            {"move", Tr::tr("Move the grid")},
            {"undo", Tr::tr("Undo")},
            {"redo", Tr::tr("Redo")},
            {"zoomIn", Tr::tr("Zoom in")},
            {"zoomOut", Tr::tr("Zoom out")},
            {"try", Tr::tr("Try out")},
            {"keep", Tr::tr("Keep")},
            {"drop", Tr::tr("Drop")},
            {"restart", Tr::tr("Start again")},
            {"restartQuestion", Tr::tr("Clear all marks and the time, and start again?")},
            {"cancel", Tr::tr("Cancel")},
            {"close", Tr::tr("Close")},
            {"help", Tr::tr("Keys")},
            {"again", Tr::tr("Play again")},
            {"next", Tr::tr("Next puzzle")},
            {"solved", Tr::tr("Solved")},
            {"begun", Tr::tr("Begun")},
            {"solvedIn", Tr::tr("Solved in %1.")},
            {"picture", Tr::tr("The picture")},
            {"unmarked", Tr::tr("unmarked")},
            {"filled", Tr::tr("filled")},
            {"crossed", Tr::tr("crossed out")},
            {"given", Tr::tr("Given")},
            {"cell", Tr::tr("Row %1, column %2: %3. Row clue: %4. Column clue: %5.")},
            {"keys", Tr::tr("Arrows move, Space fills, X crosses out, and digits choose a colour. Hold a key "
                            "and use the arrows to mark several cells.")}};
}

/// No secret from a programmer, but nothing that reading or searching the page gives away. revealed() in
/// game.js undoes it.
QString scrambled(QByteArray bytes, const QByteArray &key)
{
    auto state = qFromBigEndian<quint32>(key.constData());
    for (char &byte : bytes) {
        state = state * 1664525 + 1013904223;
        byte = static_cast<char>(byte ^ (state >> 24));
    }
    return QString::fromLatin1(bytes.toBase64());
}

QString creditsText(const QString &author, const QString &copyright, const QString &license = {})
{
    return joinNonEmpty({author.isEmpty() ? QString() : Tr::tr("by %1").arg(author), copyright, license});
}

/// A cell of such an ink would look unmarked.
bool hasInkLikeThePaper(const Puzzle &puzzle)
{
    return std::ranges::any_of(usedInks(puzzle.clues), [&](Ink ink) {
        return findConfusingVision(puzzle.palette.background, puzzle.palette.color(ink))
                   .value_or(Vision::Greyscale)
               != Vision::Greyscale;
    });
}

QJsonObject playerRecord(const SheetEntry &entry, const SheetOptions &options)
{
    const Puzzle &puzzle = entry.puzzle;
    QJsonObject record{{"givens", jsonOf(puzzle.clues.givens)}};
    for (const Axis axis : axes)
        record[axis == Axis::Row ? "rows" : "columns"] = jsonOf(puzzle.clues.along(axis));
    const QByteArray key = QCryptographicHash::hash(QJsonDocument(record).toJson(QJsonDocument::Compact),
                                                    QCryptographicHash::Sha256)
                               .left(12);
    QJsonArray colors;
    QJsonArray names;
    std::map<Ink, QString> labels = print::inkLabels(puzzle, true);
    for (Ink ink = 0; ink <= puzzle.palette.inkCount(); ++ink) {
        colors << puzzle.palette.color(ink).name();
        names << (labels.contains(ink) ? labels[ink] : colorName(puzzle.palette.color(ink)));
    }
    const Metadata &metadata = puzzle.metadata;
    record["key"] = QString::fromLatin1(key.toHex());
    record["colors"] = colors;
    record["inkNames"] = names;
    record["lettered"] = print::InkStyle::of(puzzle, false).lettered || hasInkLikeThePaper(puzzle);
    record["size"] = sizeText(puzzle.size());
    record["difficulty"] = options.showsDifficulty ? entry.difficultyText() : QString();
    record["credits"] =
        creditsText(metadata.author.isEmpty() ? options.author : metadata.author,
                    metadata.copyright.isEmpty() ? options.copyright : metadata.copyright, metadata.license);
    record["secret"] = scrambled(
        QJsonDocument(QJsonArray{metadata.title, metadata.description}).toJson(QJsonDocument::Compact), key);
    return record;
}

} // namespace

Result<QByteArray> webPage(const Edition &edition, const Stop &stop, const Progress &progress)
{
    const SheetOptions &options = edition.options;
    const InLanguage language(options.language);
    QJsonArray puzzles;
    for (const int index : orderOf(edition.entries, options)) {
        if (stop.requested())
            return Problem{Tr::tr("stopped before all pages were done")};
        puzzles << playerRecord(edition.entries[index], options);
        if (progress)
            progress(static_cast<double>(puzzles.size()) / static_cast<double>(edition.entries.size()));
    }
    const bool givesAway =
        options.keepsTitlesSecret()
        || (puzzles.size() == 1 && options.title == edition.entries.first().puzzle.metadata.title);
    const QString title = !options.title.trimmed().isEmpty() && !givesAway ? options.title
                          : puzzles.size() == 1                            ? Tr::tr("Nonogram")
                                                                           : Tr::tr("Nonograms");
    const QJsonObject data{{"title", title},
                           {"credits", creditsText(options.author, options.copyright)},
                           {"words", playerWords()},
                           {"puzzles", puzzles}};
    QString script = "\"use strict\";\n";
    for (const char *name :
         {"game.js", "storage.js", "view.js", "input.js", "controls.js", "tools.js", "pages.js"})
        script += playerFile(name);
    const QString hash =
        QString::fromLatin1(QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64());
    // A `<` occurs only in strings, where it could end the element.
    const QString json =
        QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact)).replace(u'<', "\\u003c");
    return playerFile("page.html")
        .arg(currentLanguage(), hash, title.toHtmlEscaped(), playerFile("player.css"),
             Tr::tr("Playing needs JavaScript.").toHtmlEscaped(), json, script)
        .toUtf8();
}

} // namespace gridwright
