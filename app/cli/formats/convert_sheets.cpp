#include "app/cli/formats/convert_sheets.h"

#include "app/cli/formats/convert_solving.h"
#include "app/cli/solver/solving_options.h"
#include "model/base/files.h"
#include "model/base/in_language.h"
#include "model/base/limits.h"
#include "model/base/parallel.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/nonogram/publish/markdown_pages.h"
#include "model/nonogram/publish/output.h"
#include "model/nonogram/publish/print_settings.h"

#include <QFileInfo>
#include <QFontDatabase>

namespace gridwright::cli {

namespace {

Choices<std::optional<QPageLayout::Orientation>> orientationChoices()
{
    return {
        {{"auto", std::nullopt}, {"portrait", QPageLayout::Portrait}, {"landscape", QPageLayout::Landscape}}};
}

/// The options that are not set leave `options` as it is.
Result<> applyOptions(const Arguments &arguments, SheetOptions &options)
{
    for (const auto &[name, member] : {std::pair("solutions", &SheetOptions::solutions),
                                       {"black-and-white", &SheetOptions::blackAndWhite},
                                       {"hide-title", &SheetOptions::hidesTitles},
                                       {"cream", &SheetOptions::creamPaper},
                                       {"titles", &SheetOptions::titlesAbovePuzzles}})
        options.*member |= arguments.isSet(name);
    for (const auto &[name, member] : {std::pair("title", &SheetOptions::title),
                                       {"author", &SheetOptions::author},
                                       {"copyright", &SheetOptions::copyright},
                                       {"imprint", &SheetOptions::imprint},
                                       {"subtitle", &SheetOptions::subtitle},
                                       {"dedication", &SheetOptions::dedication},
                                       {"font", &SheetOptions::typeface},
                                       {"language", &SheetOptions::language}})
        options.*member = arguments.isSet(name) ? arguments.text(name) : options.*member;
    if (arguments.isSet("font") && !QFontDatabase::families().contains(options.typeface, Qt::CaseInsensitive))
        return arguments.badValue("font", Tr::tr("the name of an installed typeface"));
    if (arguments.isSet("language") && !availableLanguages().contains(options.language))
        return arguments.notOneOf("language", availableLanguages());
    if (arguments.isSet("blurb"))
        options.cover.blurb = arguments.text("blurb");
    if (arguments.isSet("book"))
        options.setBook(true);

    const std::optional<QPageSize> paper = paperNamed(arguments.text("paper"));
    const Result<QPageSize> pageSize =
        paper ? Result<QPageSize>(*paper)
              : arguments.badValue("paper", Tr::tr("%1, or a size from 3 to 48 inches such as 170x240mm")
                                                .arg(usualPapers().join(", ").toLower()));
    const auto placeAmong = [&](const char *name, const QStringList &ids) {
        const qsizetype place = ids.indexOf(arguments.text(name).toLower());
        return place >= 0 ? Result<qsizetype>(place) : arguments.notOneOf(name, ids);
    };
    const QColor color = QColor::fromString(arguments.text("cover-colour"));
    const Result<QColor> coverColor =
        color.isValid() ? Result<QColor>(QColor(color.rgb()))
                        : arguments.badValue("cover-colour", Tr::tr("a colour such as #c03020 or navy"));
    return firstFailure({
        arguments.store("paper", pageSize, options.pageSize),
        arguments.store("sections", placeAmong("sections", sectionIds()), options.sections),
        arguments.store("printer", placeAmong("printer", printerIds()), options.printer),
        arguments.store("cover-design", placeAmong("cover-design", coverDesignIds()), options.cover.design),
        arguments.store("cover-puzzle", arguments.integer("cover-puzzle", 1, limits::setPuzzles),
                        options.cover.puzzle),
        arguments.store("cover-colour", coverColor, options.cover.color),
        arguments.store("orientation", arguments.choice("orientation", orientationChoices()),
                        options.orientation),
        arguments.store("per-page", arguments.integer("per-page", 1, 12), options.puzzlesPerPage),
        arguments.store("min-cell", arguments.number("min-cell", 1, 20), options.minimumCellMillimetres),
    });
}

/// What the options name files for. It is read once, since a file may be a pipe.
Result<> readNamedFiles(const Arguments &arguments, SheetOptions &options)
{
    for (const auto &[name, text] :
         {std::pair("front-pages", &options.frontPages), {"back-pages", &options.backPages}}) {
        if (!arguments.isSet(name))
            continue;
        const Result<QByteArray> bytes = readFile(arguments.text(name), 4 * print::longestOwnText);
        if (!bytes)
            return Problem{bytes.error().describe(arguments.text(name))};
        bool isUndecodable = false;
        *text = decodeText(*bytes, &isUndecodable);
        if (isUndecodable || looksBinary(*text))
            return Problem{Problem{Tr::tr("the file is not text in UTF-8")}.describe(arguments.text(name))};
    }
    if (arguments.isSet("cover-image")) {
        const Result<QByteArray> image = loadCoverImage(arguments.text("cover-image"));
        if (!image)
            return Problem{image.error().describe(arguments.text("cover-image"))};
        options.cover.image = *image;
    }
    return {};
}

/// Warns of each flaw, and returns the code for the verdicts among them.
ExitCode reportFlaws(Console &console, const SheetOutput &output, const Edition &edition,
                     const std::vector<InputPuzzle> &inputs)
{
    ExitCode code = ExitCode::Success;
    for (const Flaw &flaw : output.exporter.flawsOf(edition)) {
        console.warn(flaw.entry ? inputs[*flaw.entry].label() : output.file.path,
                     {{flaw.isOfVerdict() ? Tr::tr("the puzzle is not proven unique (%1)").arg(flaw.text)
                                          : flaw.text}});
        if (flaw.isOfVerdict())
            code = worse(code, flaw.kind == Flaw::Kind::Undecided ? ExitCode::Undecided
                                                                  : ExitCode::NegativeFinding);
    }
    return code;
}

/// A collection that is the only input brings its own title and settings, which the options then change.
SheetOptions optionsFor(const std::vector<InputPuzzle> &inputs, const Arguments &arguments,
                        const SheetOptions &asked)
{
    const std::shared_ptr<const PuzzleFile> &file = inputs.front().source;
    if (!file || file->puzzles.size() != inputs.size() || inputs.back().source != file)
        return asked;
    const SetInfo &set = file->set;
    SheetOptions options = savedOptions(
        arguments.isSet("no-saved-settings") ? SetInfo{set.title, set.author, set.copyright} : set);
    std::ignore = applyOptions(arguments, options); // They were valid for `asked`.
    options.frontPages = arguments.isSet("front-pages") ? asked.frontPages : options.frontPages;
    options.backPages = arguments.isSet("back-pages") ? asked.backPages : options.backPages;
    if (arguments.isSet("cover-image") || arguments.isSet("cover-design") || arguments.isSet("cover-puzzle"))
        options.cover.image = asked.cover.image;
    return options;
}

/// Whether it is a book is known only once the input has been read.
Result<> checkOptionsSuit(const Arguments &arguments, bool isBook)
{
    const QStringList forBooks{"cover",       "cover-design", "cover-puzzle", "cover-colour",
                               "cover-image", "blurb",        "cream",        "printer",
                               "subtitle",    "front-pages",  "back-pages"};
    const QStringList forSheets{"dedication", "hide-title"};
    const QString cause =
        isBook ? Tr::tr("--%1 does not apply to a book") : Tr::tr("--%1 applies only to a book; add --book");
    for (const QString &name : isBook ? forSheets : forBooks) {
        if (arguments.isSet(name))
            return Problem{cause.arg(name)};
    }
    return {};
}

} // namespace

QStringList sheetFormatIds()
{
    QStringList ids;
    for (const Exporter &exporter : allExporters())
        ids << exporter.extension;
    ids.removeDuplicates();
    return ids;
}

QList<QCommandLineOption> sheetOptions()
{
    const SheetOptions defaults;
    return {
        {"solutions", Tr::tr("Add pages with the solutions.")},
        {"paper",
         Tr::tr("Print on this paper, or on any size written like 6x9in (default: as in your country)."),
         usualPapers().join(u'|').toLower()},
        {"orientation", Tr::tr("Print in portrait or landscape (default: whichever fits best)."),
         orientationChoices().valueName(), "auto"},
        {"per-page", Tr::tr("Print up to N puzzles on a page (default 1, but two small ones in a book)."),
         "N"},
        {"min-cell",
         Tr::tr("Spread a puzzle over several pages if its cells would be smaller than MM millimetres "
                "(default %1).")
             .arg(defaults.minimumCellMillimetres),
         "MM"},
        {"black-and-white", Tr::tr("Print inks as letters, for a printer without colour.")},
        {"book", Tr::tr("Make a book, with a title page, sections and solutions.")},
        {"sections",
         Tr::tr("Divide a book into sections by difficulty (the default), by each puzzle's own section, or "
                "not at all."),
         sectionIds().join(u'|')},
        {"titles", Tr::tr("Print the titles above the puzzles of a book too.")},
        {"title", Tr::tr("The title of the book or the web page."), "TEXT"},
        {"author", Tr::tr("The author of the book or web page."), "TEXT"},
        {"copyright", Tr::tr("The copyright of the book or web page."), "TEXT"},
        {"imprint", Tr::tr("Extra text for the copyright page, such as an ISBN."), "TEXT"},
        {"subtitle", Tr::tr("The subtitle of the book."), "TEXT"},
        {"front-pages", Tr::tr("Put your own pages, in Markdown, before the puzzles of a book."), "FILE"},
        {"back-pages", Tr::tr("Put your own pages, in Markdown, at the end of a book."), "FILE"},
        {"printer",
         Tr::tr("The printing service whose limits the book is checked against, and its cover is sized for."),
         printerIds().join(u'|')},
        {"cover", Tr::tr("Also write the book's cover to this PDF."), "FILE"},
        {"cover-design", Tr::tr("The design of the cover, which is made from the puzzles."),
         coverDesignIds().join(u'|')},
        {"cover-puzzle", Tr::tr("Show the puzzle with this number on the cover."), "N"},
        {"cover-colour", Tr::tr("Give the cover this colour."), "COLOUR"},
        {"cover-image", Tr::tr("Put this image on the front of the cover."), "FILE"},
        {"blurb", Tr::tr("The text on the back of the cover."), "TEXT"},
        {"cream", Tr::tr("Size the spine for cream paper.")},
        {"hide-title", Tr::tr("Leave the titles off the sheets, and out of the file's properties.")},
        {"dedication", Tr::tr("Print this below the grid of a sheet."), "TEXT"},
        {"font", Tr::tr("Print in this typeface."), "NAME"},
        {"language", Tr::tr("The language of the printed text (default: the system's)."), "CODE"},
        {"no-saved-settings", Tr::tr("Ignore the print settings that a collection was saved with.")},
        {"grid", Tr::tr("Write just the grid and the clues as PNG.")},
        {"picture", Tr::tr("Write the bare picture as PNG instead of the sheet.")}};
}

Result<SheetOutput> sheetOutput(const Arguments &arguments, const QString &extension)
{
    const auto file = outputFile(arguments, arguments.files());
    if (!file)
        return file.error();
    if (arguments.isSet("grid") && arguments.isSet("picture"))
        return Problem{Tr::tr("give either --%1 or --%2").arg("grid", "picture")};
    if (arguments.isSet("book") && arguments.isSet("orientation"))
        return Problem{Tr::tr("give either --%1 or --%2").arg("book", "orientation")};
    SheetOutput output{.file = *file};
    if (const Result<> valid = applyOptions(arguments, output.asked); !valid)
        return valid.error();
    if (const Result<> read = readNamedFiles(arguments, output.asked); !read)
        return read.error();
    if (arguments.isSet("cover")) {
        const QString path = arguments.text("cover");
        if (extension != u"pdf")
            return Problem{Tr::tr("--%1 applies only to %2").arg("cover", "pdf")};
        if (!path.endsWith(".pdf", Qt::CaseInsensitive)
            || QFileInfo(path).absoluteFilePath() == QFileInfo(file->path).absoluteFilePath())
            return arguments.badValue("cover", Tr::tr("the name of a second PDF file"));
        output.cover = {path, file->force};
    }
    for (const Exporter &exporter : allExporters()) {
        if (exporter.scope == Exporter::Scope::Cover)
            continue;
        const bool isChosen =
            exporter.id == exporter.extension ? exporter.id == extension : arguments.isSet(exporter.id);
        if (isChosen && exporter.extension != extension)
            return Problem{Tr::tr("--%1 applies only to %2").arg(exporter.id, exporter.extension)};
        if (isChosen)
            output.exporter = exporter;
    }
    return output;
}

ExitCode writeSheets(const Arguments &arguments, Console &console, const SheetOutput &output,
                     std::vector<InputPuzzle> inputs, Seconds timeout)
{
    if (output.exporter.scope == Exporter::Scope::One && inputs.size() > 1) {
        console.reportError(
            output.file.path,
            {Tr::tr("--%1 takes one puzzle, and there are %2").arg(output.exporter.id).arg(inputs.size())});
        return ExitCode::BadInput;
    }
    if (output.exporter.id == u"picture" && !inputs.front().puzzle.picture) {
        if (const ExitCode solved = solveForPicture(inputs.front(), timeout, console);
            solved != ExitCode::Success)
            return solved;
    }
    Edition edition{.options = optionsFor(inputs, arguments, output.asked)};
    if (const Result<> suited = checkOptionsSuit(arguments, edition.options.book); !suited) {
        console.reportError(output.file.path, suited.error());
        return ExitCode::BadInput;
    }
    for (InputPuzzle &input : inputs)
        edition.entries.append({std::move(input.puzzle)});
    console.showProgress(Tr::tr("Checking…"));
    const std::span entries(edition.entries);
    forEachInParallel(entries.size(), {}, {}, [&](std::size_t index) {
        entries[index].assessment = assessmentOf(entries[index].puzzle, Stop().within(timeout));
    });
    const bool mustBeUnique = output.exporter.scope == Exporter::Scope::Puzzles
                              || (output.exporter.scope == Exporter::Scope::Pages && edition.options.book);
    if (const ExitCode code = reportFlaws(console, output, edition, inputs);
        code != ExitCode::Success && mustBeUnique && !output.file.force) {
        console.reportError(
            output.file.path,
            {Tr::tr("not written, since not every puzzle is proven unique; repair them, or add --force")});
        return code;
    }
    const Progress progress = percentProgress(console, Tr::tr("Drawing pages: %1%"));
    const bool isWritten =
        writeOutput(console, output.file, output.exporter.write(edition, {}, progress))
        && (!output.cover
            || writeOutput(console, *output.cover, coverPdf(Booklet(edition.entries, edition.options))));
    return isWritten ? ExitCode::Success : ExitCode::BadInput;
}

} // namespace gridwright::cli
