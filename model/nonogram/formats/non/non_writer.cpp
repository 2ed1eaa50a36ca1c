#include "model/base/limits.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/ink_table.h"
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
        if (isProperty(property.name, property.value))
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
    return text;
}

/// One quoted value each, which other programs keep as they do any property.
QString inkNameLines(const QMap<Ink, QString> &names)
{
    QString text;
    for (const auto &[ink, name] : names.asKeyValueRange())
        text += "inkname " + quoted(inkLetter(ink) + (u' ' + name)) + u'\n';
    return text;
}

QString sizeLines(QSize size)
{
    return QStringLiteral("width %1\nheight %2\n").arg(size.width()).arg(size.height());
}

/// By ink, less one: single words that differ. An ink's own name serves where it is such a word.
QStringList namesForNonny(const Palette &palette)
{
    static const QRegularExpression word(R"(\A[a-z][a-z0-9_]*\z)");
    QStringList names;
    for (Ink ink = 1; ink <= palette.inkCount(); ++ink) {
        QString name = palette.names.value(ink);
        if (!name.contains(word) || !isDescriptiveInkName(name) || names.contains(name)
            || !isProperty(name, "000000"))
            name = palette.color(ink) == Qt::black && !names.contains("black")
                       ? "black"
                       : "ink_" + QString(inkLetter(ink));
        names << name;
    }
    return names;
}

/// A name before a length holds until the next, and each line starts in black.
QString clueLinesForNonny(const std::vector<Clue> &clues, const QStringList &names)
{
    QString text;
    for (const Clue &clue : clues) {
        QStringList runs;
        for (QString current = "black"; const Run run : clue) {
            const QString &name = names[run.ink - 1];
            runs << (std::exchange(current, name) == name ? QString() : name + ": ")
                        + QString::number(run.length);
        }
        text += (runs.isEmpty() ? "0" : runs.join(", ")) + u'\n';
    }
    return text;
}

/// Nothing without a picture. One ink is `1`, and several go by letter.
QString goalLine(const std::optional<Picture> &picture, int inkCount)
{
    if (!picture)
        return {};
    QString cells = pictureRows(*picture, inkCount).join(QString());
    return "\ngoal \"" + cells.replace(u'.', u'0').replace(u'#', u'1') + "\"\n";
}

} // namespace

Result<QString> writeForNonny(const Puzzle &puzzle)
{
    const Palette &palette = puzzle.palette;
    const QStringList names = namesForNonny(palette);
    const auto colorLine = [](const QString &name, const QColor &color) {
        return QStringLiteral("color %1 %2\n").arg(name, color.name().sliced(1).toUpper());
    };
    QString text = metadataLines(puzzle.metadata) + sizeLines(puzzle.size());
    if (palette.background != Palette{}.background)
        text += colorLine("background", palette.background);
    QMap<Ink, QString> otherNames = palette.names;
    for (Ink ink = 1; ink <= palette.inkCount(); ++ink) {
        text += colorLine(names[ink - 1], palette.color(ink));
        if (otherNames.value(ink) == names[ink - 1])
            otherNames.remove(ink);
    }
    text += inkNameLines(otherNames) + "\nrows\n" + clueLinesForNonny(puzzle.clues.rows, names)
            + "\ncolumns\n" + clueLinesForNonny(puzzle.clues.columns, names);
    // Nonny has no goal, and keeps the line as a property. Its letters count the colours above.
    return text + goalLine(puzzle.picture, limits::inks);
}

Result<QString> write(const Puzzle &puzzle)
{
    const ClueStyle style{.separator = u',', .inkLetters = puzzle.palette.inkCount() > 1};
    return metadataLines(puzzle.metadata) + sizeLines(puzzle.size()) + colorLines(puzzle.palette)
           + inkNameLines(puzzle.palette.names) + "\nrows\n" + clueLines(puzzle.clues.rows, style)
           + "\ncolumns\n" + clueLines(puzzle.clues.columns, style)
           + goalLine(puzzle.picture, puzzle.palette.inkCount());
}

} // namespace gridwright::formats::non
