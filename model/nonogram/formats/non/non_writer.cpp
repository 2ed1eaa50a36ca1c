#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/non/non.h"

#include <QRegularExpression>

namespace gridwright::formats::non {

namespace {

QString metadataLines(const Metadata &metadata)
{
    static const QRegularExpression spdxId("\\A[A-Za-z][A-Za-z0-9.+-]*\\z");
    QString text;
    for (const TextField &field : textFields) {
        const QString &value = metadata.*field.member;
        const bool bare = field.member == &Metadata::license && spdxId.match(value).hasMatch();
        if (!value.isEmpty())
            text += QStringLiteral("%1 %2\n").arg(field.keyword, bare ? value : quoted(value));
    }
    for (const Property &property : metadata.other) {
        if (isPropertyName(property.name))
            text += QStringLiteral("%1 %2\n").arg(property.name, quoted(property.value));
    }
    return text;
}

/// One ink gets no letter, so that programs without colour read the puzzle.
QString colorLines(const Palette &palette)
{
    QString text;
    if (palette.background != Palette{}.background)
        text += "background " + quoted(palette.background.name()) + u'\n';
    if (palette.inkCount() > 1) {
        for (Ink ink = 1; ink <= palette.inkCount(); ++ink)
            text += QStringLiteral("color %1 %2\n").arg(inkLetter(ink), palette.color(ink).name());
    } else if (palette.inks != Palette{}.inks) {
        text += "foreground " + quoted(palette.color(1).name()) + u'\n';
    }
    // One quoted value, which other programs keep as they do any property.
    for (const auto &[ink, name] : palette.names.asKeyValueRange())
        text += "inkname " + quoted(inkLetter(ink) + (u' ' + name)) + u'\n';
    return text;
}

} // namespace

Result<QString> write(const Puzzle &puzzle)
{
    const ClueStyle style{.separator = u',', .inkLetters = puzzle.palette.inkCount() > 1};
    QString text =
        metadataLines(puzzle.metadata)
        + QStringLiteral("width %1\nheight %2\n").arg(puzzle.size().width()).arg(puzzle.size().height())
        + colorLines(puzzle.palette) + "\nrows\n" + clueLines(puzzle.clues.rows, style) + "\ncolumns\n"
        + clueLines(puzzle.clues.columns, style);
    if (puzzle.picture) {
        QString goal = pictureRows(*puzzle.picture, puzzle.palette.inkCount()).join(QString());
        text += "\ngoal \"" + goal.replace(u'.', u'0').replace(u'#', u'1') + "\"\n";
    }
    return text;
}

} // namespace gridwright::formats::non
