#include "model/nonogram/formats/webpbn/webpbn.h"

// Not through QXmlStreamWriter, which cannot indent some elements and keep each <line> on one line of text.
namespace gridwright::formats::webpbn {

namespace {

struct InkSpelling
{
    QString name;
    QChar symbol;
};

/// By ink. Short names keep the largest picture within the limit of a file's size.
QList<InkSpelling> spellingsFor(const Puzzle &puzzle)
{
    const Palette &palette = puzzle.palette;
    // Readers drop an unused "black", because webpbn defines one in every file.
    const auto isUsed = [&](Ink ink) {
        return std::ranges::any_of(puzzle.clues.rows, [&](const Clue &clue) {
            return std::ranges::find(clue, ink, &Run::ink) != clue.end();
        });
    };
    QList<InkSpelling> spellings{{palette.background == Qt::white ? "white" : "background", u'.'}};
    const qsizetype black = palette.inks.indexOf(QColor(Qt::black)) + 1;
    for (Ink ink = 1; ink <= palette.inkCount(); ++ink) {
        if (ink == black && (palette.inkCount() == 1 || isUsed(ink)))
            spellings << InkSpelling{"black", u'X'};
        else
            spellings << InkSpelling{inkLetter(ink), inkLetter(ink)};
    }
    return spellings;
}

QString metadataElements(const Metadata &metadata, const SetInfo &set)
{
    QString xml;
    for (const TextField &field : textFields) {
        const QString &value = metadata.*field.member;
        const auto wouldFill = [&](const SetField &ofSet) {
            return ofSet.heir == field.member && !(set.*ofSet.member).isEmpty();
        };
        if (!value.isEmpty() || std::ranges::any_of(setFields, wouldFill))
            xml += element(field.name, value);
    }
    for (const Property &property : metadata.other) {
        if (fitsElement(property))
            xml += element(property.name, property.value);
    }
    return xml;
}

QString clueElements(const Clues &clues, const QList<InkSpelling> &spellings)
{
    QStringList openings;
    for (const InkSpelling &ink : spellings)
        openings << "<count color=\"" + ink.name + "\">";

    QString xml;
    for (const Axis axis : {Axis::Column, Axis::Row}) {
        xml += axis == Axis::Row ? u"<clues type=\"rows\">\n" : u"<clues type=\"columns\">\n";
        for (const Clue &clue : clues.along(axis)) {
            xml += u"<line>";
            for (const Run run : clue)
                xml.append(openings[run.ink]).append(QString::number(run.length)).append(u"</count>");
            xml += u"</line>\n";
        }
        xml += u"</clues>\n";
    }
    return xml;
}

QString solutionElement(const QString &type, const Picture &picture, const QList<InkSpelling> &spellings)
{
    QString xml = "<solution type=\"" + type + "\">\n<image>\n";
    for (int row = 0; row < picture.height(); ++row) {
        xml += u'|';
        for (const Ink ink : picture.row(row))
            xml += spellings[ink].symbol;
        xml += u"|\n";
    }
    return xml + "</image>\n</solution>\n";
}

/// Other tools know nothing of the instruction's givens, but can start from a saved position.
QString givensElement(const Givens &givens, QSize size, QList<InkSpelling> spellings)
{
    Picture position(size, static_cast<Ink>(spellings.size()));
    spellings << InkSpelling{{}, unknownSymbol};
    for (const auto [cell, ink] : givens)
        position[cell] = ink;
    return solutionElement("saved", position, spellings);
}

} // namespace

QString element(QStringView name, const QString &text)
{
    return QStringLiteral("<%1>%2</%1>\n").arg(name, elementText(text).toHtmlEscaped());
}

QString writeWithin(const Puzzle &puzzle, const SetInfo &set)
{
    const QList<InkSpelling> spellings = spellingsFor(puzzle);
    // Number Loom takes the default colour for the background. Others use it for a count without a colour,
    // and every count here has one.
    QString xml = QStringLiteral("<puzzle type=\"grid\" defaultcolor=\"%1\" backgroundcolor=\"%1\">\n")
                      .arg(spellings[backgroundInk].name);
    xml += metadataElements(puzzle.metadata, set) + instructionFor(puzzle);
    for (Ink ink = 0; ink < spellings.size(); ++ink) {
        xml += QStringLiteral("<color name=\"%1\" char=\"%2\">%3</color>\n")
                   .arg(spellings[ink].name, spellings[ink].symbol,
                        puzzle.palette.color(ink).name().sliced(1).toUpper());
    }
    if (!puzzle.clues.size().isEmpty()) // A picture may stand alone.
        xml += clueElements(puzzle.clues, spellings);
    if (puzzle.picture)
        xml += solutionElement("goal", *puzzle.picture, spellings);
    if (!puzzle.clues.givens.empty())
        xml += givensElement(puzzle.clues.givens, puzzle.picture ? puzzle.picture->size() : puzzle.size(),
                             spellings);
    return xml + "</puzzle>\n";
}

Result<QString> write(const Puzzle &puzzle)
{
    return writeWithin(puzzle, {});
}

QString setHeader(const SetInfo &set)
{
    QString xml;
    for (const SetField &field : setFields) {
        if (const QString &value = set.*field.member; !value.isEmpty())
            xml += element(field.name, value);
    }
    return xml + instructionFor(set);
}

} // namespace gridwright::formats::webpbn
