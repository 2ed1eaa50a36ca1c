#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/codec.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/ink_table.h"

namespace gridwright::formats {

namespace {

constexpr QStringView backgroundName = u"0";
constexpr QStringView defaultName = u"1";

bool isDivider(QStringView line)
{
    return line.startsWith(u':');
}

/// Only the letter after the hash matters: `#d` opens the palette, and `#t` marks a triddler.
bool isMark(QStringView line, QStringView mark)
{
    return line.startsWith(mark, Qt::CaseInsensitive);
}

/// Removes and returns the lines before the first divider. An indented colon is part of a comment.
TextLines takePreamble(TextLines &lines)
{
    const TextLines start = lines;
    TextLines ahead = lines;
    for (auto line = ahead.next(); line && !isDivider(line->text); line = ahead.next())
        lines = ahead;
    return linesBetween(start, lines);
}

FormatMatch olsakLikeness(const InputFile &input)
{
    TextLines lines(input.head());
    takePreamble(lines);
    lines.next();
    const auto line = lines.nextFilled();
    return line && (startsWithDigit(line->text) || isDivider(line->text)) ? FormatMatch::Certain
                                                                          : FormatMatch::None;
}

/// Nonny tells inks apart by the comment after their colour.
QString inkComment(QChar name)
{
    return name == backgroundName.front() ? "background" : "ink_" + QString(name);
}

/// Notes what a divider says beyond the word that it is written with.
void readDivider(QStringView line, RawPuzzle &draft)
{
    QStringView rest = withoutOuterBlanks(line).sliced(1);
    takeWord(rest);
    if (!withoutOuterBlanks(rest).isEmpty())
        draft.ignoreComments();
}

/// The ink's letter, a colon, a character to display it by (perhaps a space), the colour, a comment.
Result<> readColor(const TextLine &line, InkTable &inks, RawPuzzle &draft)
{
    if (line.text.size() < 4 || line.text[1] != u':') {
        return Problem{Tr::tr("found “%1”; expected a colour such as “a:a #FF0000”").arg(excerpt(line.text)),
                       line.number};
    }
    QStringView rest = line.text.sliced(3);
    const QStringView value = takeWord(rest);
    if (value.contains(u'/') || value.contains(u'\\'))
        return triangleRefusal(line.number);
    const auto color = parseX11Color(value);
    if (!color)
        return notAnX11Color(value, line.number);

    const QStringView name = line.text.first(1);
    if (rest = withoutOuterBlanks(rest); !rest.isEmpty() && rest != inkComment(name.front()))
        draft.ignoreComments();
    if (name != backgroundName)
        return inks.define(name, *color, line.number);
    draft.palette.background = *color;
    return {};
}

Result<> readPreamble(TextLines lines, InkTable &inks, RawPuzzle &draft)
{
    bool inPalette = false;
    while (const auto line = lines.next()) {
        const QStringView text = withoutOuterBlanks(line->text);
        if (text.isEmpty())
            continue;
        if (isMark(line->text, u"#t"))
            return triddlerRefusal(line->number);
        if (isMark(line->text, u"#d"))
            inPalette = true;
        else if (!inPalette || (text.startsWith(u'#') && !text.startsWith(u"#:")))
            draft.ignoreComments();
        else if (auto defined = readColor({text, line->number}, inks, draft); !defined)
            return defined;
    }
    return {};
}

Result<RawPuzzle> readOlsak(const InputFile &input)
{
    RawPuzzle draft{.clues = Clues{}};
    InkTable inks;
    TextLines lines(input.text);
    if (const auto preamble = readPreamble(takePreamble(lines), inks, draft); !preamble)
        return preamble.error();

    const InkOfSuffix inkOf = [&](QStringView suffix, int line) {
        return inks.use(suffix.isEmpty() ? defaultName : suffix, line);
    };
    for (const Axis axis : axes) {
        const std::optional<TextLine> divider = lines.next();
        if (!divider) {
            return Problem{
                Tr::tr("expected a line that starts with “:” before the rows and before the columns"),
                lines.number()};
        }
        readDivider(divider->text, draft);
        draft.line = lines.number();
        // No size is stated, so every blank line is an empty clue.
        std::vector<Clue> &clues = draft.clues->along(axis);
        for (TextLines ahead = lines; const auto line = ahead.next(); lines = ahead) {
            if (isDivider(withoutOuterBlanks(line->text)))
                break;
            auto clue = clues.size() < limits::pictureSide ? parseClue(*line, inkOf) : tooLarge(line->number);
            if (!clue)
                return clue.error();
            clues.push_back(*std::move(clue));
        }
    }
    if (const std::optional<TextLine> end = lines.next())
        readDivider(end->text, draft);
    if (lines.nextFilled())
        draft.ignoreComments();

    inks.defineRest([](QStringView name) { return name == defaultName ? QColor(Qt::black) : QColor(); });
    if (const auto applied = inks.apply(draft); !applied)
        return applied.error();
    return draft;
}

Result<QString> writeOlsak(const Puzzle &puzzle)
{
    const Palette &palette = puzzle.palette;
    const ClueStyle style{.empty = u"", .inkLetters = palette.inkCount() > 1};
    const auto definition = [](QChar name, QChar shown, const QColor &color) {
        return QStringLiteral("   %1:%2   %3   %4\n")
            .arg(name, shown, color.name().toUpper(), inkComment(name));
    };

    QString text;
    if (palette != Palette{}) {
        text = "#d\n" + definition(backgroundName.front(), u'.', palette.background);
        for (Ink ink = 1; ink <= palette.inkCount(); ++ink) {
            text += style.inkLetters ? definition(inkLetter(ink), inkLetter(ink), palette.color(ink))
                                     : definition(defaultName.front(), u'X', palette.color(ink));
        }
    }
    return text + ": rows\n" + clueLines(puzzle.clues.rows, style) + ": columns\n"
           + clueLines(puzzle.clues.columns, style) + ": end\n";
}

} // namespace

const Codec olsakCodec{olsakLikeness, readSingle<readOlsak>, writeOlsak};

} // namespace gridwright::formats
