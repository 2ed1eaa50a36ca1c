// Reading should grow in step with the file, and input past the limits should be refused at once.

#include "model/base/files.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "tests/support/measure.h"
#include "tests/support/pictures.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace gridwright;

namespace {

constexpr double mostGrowth = 2; ///< Of the time per byte, from 100 × 100 to 1000 × 1000.
/// At the limit of a picture, where XML and a spreadsheet are many megabytes.
constexpr double openingSeconds = 0.6;
constexpr double smallOpeningSeconds = 0.05;
/// A thousand are as much XML as the largest picture, and the time goes to Qt's parser.
constexpr double secondsPerSetPuzzle = openingSeconds / 1000;
constexpr double refusalSeconds = 1;

/// The least CPU time of a few runs.
double secondsToRead(const QByteArray &bytes, int runs, bool &accepted, const QString &name = {})
{
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < runs; ++run) {
        best = std::min(best,
                        test::cpuMs([&] { accepted = static_cast<bool>(readPuzzles(bytes, name)); }) / 1000);
    }
    return best;
}

/// 0 where the system does not tell.
int peakKilobytes()
{
    return qRound(test::peakMegabytes() * 1024);
}

/// Run in a process of its own, whose peak nothing else has raised.
int printPeakGrowth(const QString &path)
{
    // Reading anything first loads the code and the tables.
    if (!readPuzzles("#"))
        return 1;
    const int before = peakKilobytes();
    if (!readPuzzleFile(path))
        return 1;
    std::printf("%d", peakKilobytes() - before);
    return 0;
}

double megabytesToRead(const QByteArray &bytes)
{
    const QTemporaryDir folder;
    if (!writeFile(folder.filePath("puzzle"), bytes))
        return 0;
    QProcess child;
    child.start(QCoreApplication::applicationFilePath(), {folder.filePath("puzzle")});
    child.waitForFinished();
    return child.readAllStandardOutput().toDouble() / 1000;
}

/// The clues around the grid, with a full stop wherever there is no number.
QByteArray tableFile(const Clues &clues, int side)
{
    const auto numberAt = [](const Clue &clue, int place) {
        const auto index = std::ssize(clue) + place;
        return index < 0 ? QByteArray(".") : QByteArray::number(clue[index].length);
    };
    QByteArray text;
    for (int row = -side / 2; row < side; ++row, text += '\n') {
        for (int column = -side / 2; column < side; ++column, text += ' ')
            text += (row < 0) == (column < 0) ? "."
                    : row < 0                 ? numberAt(clues.columns[column], row)
                                              : numberAt(clues.rows[row], column);
    }
    return text;
}

QByteArray listFile(const Clues &clues)
{
    QByteArray text;
    for (const auto &[name, lines] : {std::pair("rows", &clues.rows), {"columns", &clues.columns}}) {
        text += name + QByteArray(" = [");
        for (const Clue &clue : *lines) {
            text += '[';
            for (const Run &run : clue)
                text += QByteArray::number(run.length) + ',';
            text += "],\n";
        }
        text += "]\n";
    }
    return text;
}

QByteArray randomFile(Format format, int side)
{
    Random random(1);
    const Puzzle puzzle = Puzzle::fromPicture(test::randomPicture(random, {side, side}));
    if (format == Format::JudgeClues)
        return judgeText(puzzle.clues, 1).toUtf8();
    QByteArray rows = pictureRows(*puzzle.picture, 1).join(u'\n').toUtf8();
    const QByteArray size = QByteArray::number(side) + '\n' + QByteArray::number(side);
    switch (format) {
    case Format::PlainGrid:
        return rows.replace('.', '0').replace('#', '1');
    case Format::Pzpr:
        return "pzprv3\nnonogram\n" + size + '\n' + tableFile(puzzle.clues, side);
    case Format::Printed:
        return tableFile(puzzle.clues, side);
    case Format::FreeNono:
        rows.replace(".", "_ ").replace("#", "x ").replace("\n", "</line>\n<line>");
        return "<FreeNono><Nonograms><Nonogram><line>" + rows + "</line></Nonogram></Nonograms></FreeNono>";
    case Format::Lists:
        return listFile(puzzle.clues);
    case Format::Symbols:
        return rows.replace('.', '-').replace('#', '*');
    case Format::Gno:
        return "[Dimensions]\n" + size + "\n[Solution]\n" + rows.replace(".", "1 ").replace("#", "2 ");
    case Format::Picmi:
        rows.replace('.', '-').replace('#', '1').replace("\n", "</row>\n<row>");
        return "<picmi><board><row>" + rows + "</row></board></picmi>";
    case Format::Xpm:
        return "/* XPM */\n\"" + size.simplified() + " 2 1\",\". c None\",\"# c black\",\n\""
               + rows.replace("\n", "\",\n\"") + '"';
    default:
        return *writePuzzle(format, puzzle);
    }
}

bool measureGrowth(const FormatInfo &info)
{
    std::printf("%-9s", qPrintable(info.ids.first()));
    // A table has no signature, so most of its time goes to the solver, which must confirm the layout.
    const double smallSeconds = smallOpeningSeconds * (info.format == Format::Printed ? 2 : 1);
    QList<double> secondsPerByte;
    bool met = true;
    for (const int side : {100, 1000}) {
        const QByteArray bytes = randomFile(info.format, side);
        bool accepted = false;
        const double seconds =
            secondsToRead(bytes, side == 100 ? 20 : 3, accepted, "noise." + info.extensions.first());
        met = met && accepted && seconds <= (side == 100 ? smallSeconds : openingSeconds);
        secondsPerByte << seconds / static_cast<double>(bytes.size());
        std::printf(" | %8.3f MB %7.2f ms %5.1f MB", static_cast<double>(bytes.size()) / 1e6, 1000 * seconds,
                    megabytesToRead(bytes));
    }
    const double growth = secondsPerByte[1] / secondsPerByte[0];
    met = met && growth <= mostGrowth;
    std::printf(" | %.2f%s\n", growth, met ? "" : "  MISSED");
    return met;
}

bool measureSet(int count)
{
    Random random(1);
    std::vector<SetMember> members(count);
    for (SetMember &member : members)
        member.puzzle =
            std::make_shared<const Puzzle>(Puzzle::fromPicture(test::randomPicture(random, {30, 30})));
    QByteArray bytes;
    const double writingMs = test::cpuMs([&] { bytes = *writeSet(Format::Webpbn, {}, members); });
    bool accepted = false;
    const double seconds = secondsToRead(bytes, count > 1000 ? 1 : 3, accepted);

    const PuzzleFile file = *readPuzzles(bytes);
    for (int index = 0; index < count; ++index)
        members[index].origin = index;
    std::ranges::reverse(members);
    const double savingMs =
        test::cpuMs([&] { accepted = accepted && writeSet(Format::Webpbn, {}, members, &file); });

    const bool met = accepted && seconds <= count * secondsPerSetPuzzle;
    std::printf("%6d | %6.1f MB | %5.0f ms | %5.0f ms | %5.0f ms%s\n", count,
                static_cast<double>(bytes.size()) / 1e6, writingMs, 1000 * seconds, savingMs,
                met ? "" : "  MISSED");
    return met;
}

/// `piece` is repeated up to the usual limit of a file's size.
bool measureRefusal(const char *name, const QByteArray &start, const QByteArray &piece)
{
    const QByteArray bytes = start + piece.repeated((limits::fileBytes - start.size()) / piece.size());
    bool accepted = false;
    const double seconds = secondsToRead(bytes, 1, accepted);
    const bool met = !accepted && seconds <= refusalSeconds;
    std::printf("%-34s %5.2f s%s\n", name, seconds, met ? "" : "  MISSED");
    return met;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (argc > 1)
        return printPeakGrowth(QCoreApplication::arguments().at(1));

    std::printf(
        "A random picture, half filled, at 100x100 and at 1000x1000: file, CPU time to recognise and read\n"
        "it (targets %.0f and %.0f ms), peak memory added; then the growth of time per byte (target %.0f at "
        "most)\n",
        1000 * smallOpeningSeconds, 1000 * openingSeconds, mostGrowth);
    bool met = true;
    for (const FormatInfo &info : allFormats())
        met &= measureGrowth(info);

    std::printf(
        "\nA webpbn set of random 30x30 puzzles: file, CPU time to write it, to read it (target %.0f ms\n"
        "for each 1000 puzzles), and to save it in another order\n",
        1e6 * secondsPerSetPuzzle);
    met &= measureSet(1000);
    met &= measureSet(10'000);

    std::printf("\nCPU time to refuse 64 MiB (target %.0f s)\n", refusalSeconds);
    met &= measureRefusal("judge text, too many rows", "", "#.\n");
    met &= measureRefusal("judge text, one long row", "1 1\n", "#");
    met &= measureRefusal("blank lines", "", "\n");
    met &= measureRefusal("numbers", "", "1 1\n");
    met &= measureRefusal("CSV, one long row", "", "1,");
    met &= measureRefusal(".non, too many clues", "width 1\nheight 1\ncolumns\n1\nrows\n", "1\n");
    met &= measureRefusal(".non, one long clue", "columns\n1\nrows\n", "1,");
    met &= measureRefusal(".non, too many properties", "width 1\n", "a b\n");
    met &= measureRefusal(".nonpack, too many puzzles", "", "width 1\n====\n");
    met &= measureRefusal(".g, too many clues", ":\n", "1\n");
    met &= measureRefusal(".mk, too many clues", "1 1\n1\n1\n#\n", "1\n");
    met &= measureRefusal(".gno, too many clues", "[Dim]\n1\n1\n[Col]\n1\n[Row]\n", "1\n");
    met &= measureRefusal("XML, too many lines", "<puzzle><clues type='rows'>", "<line/>");
    met &= measureRefusal("XML, too deep", "<puzzleset>", "<a>");
    met &= measureRefusal("XML, too many puzzles", "<puzzleset>", "<puzzle/>");
    met &= measureRefusal("XML, endless DOCTYPE", "<!DOCTYPE pbn [", "<!ENTITY a 'a'>");
    met &= measureRefusal("XML, too many entities", "<!DOCTYPE pbn [<!ENTITY a 'aaaa'>]><puzzle>", "&a;");
    met &= measureRefusal("XPM, too many colours", "/* XPM */\n\"1 1 99999999 1\"", "\"a c red\"");
    met &= measureRefusal("Tatham ID, too many clues", "1x1:", "1/");
    met &= measureRefusal("puzz.link, too many clues", "https://puzz.link/p?nonogram/1/1/", "z");
    met &= measureRefusal("lists, too many clues", "rows = [", "[1],");
    met &= measureRefusal("JSON, too deep", "{\"a\":", "[");
    met &= measureRefusal("symbols, too many rows", "", "x-\n");
    met &= measureRefusal("pzprv3, too many cells", "pzprv3\nnonogram\n1001\n1\n", ". ");
    return met ? 0 : 1;
}
