#include "app/cli/formats/convert_sheets.h"

#include "app/cli/formats/convert_solving.h"
#include "model/base/in_language.h"
#include "model/base/tr.h"
#include "model/nonogram/publish/print_settings.h"

#include <QFontDatabase>
#include <QtConcurrentMap>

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
                                       {"book", &SheetOptions::book},
                                       {"titles", &SheetOptions::titlesAbovePuzzles}})
        options.*member |= arguments.isSet(name);
    for (const auto &[name, member] : {std::pair("title", &SheetOptions::title),
                                       {"author", &SheetOptions::author},
                                       {"copyright", &SheetOptions::copyright},
                                       {"imprint", &SheetOptions::imprint},
                                       {"font", &SheetOptions::typeface},
                                       {"language", &SheetOptions::language}})
        options.*member = arguments.isSet(name) ? arguments.text(name) : options.*member;
    if (arguments.isSet("font") && !QFontDatabase::families().contains(options.typeface, Qt::CaseInsensitive))
        return arguments.badValue("font", Tr::tr("the name of an installed typeface"));
    if (arguments.isSet("language") && !availableLanguages().contains(options.language))
        return arguments.notOneOf("language", availableLanguages());
    if (arguments.isSet("book") && options.minimumCellMillimetres == usualMinimumCellMillimetres)
        options.minimumCellMillimetres = bookMinimumCellMillimetres;

    const std::optional<QPageSize> paper = paperNamed(arguments.text("paper"));
    const Result<QPageSize> pageSize =
        paper ? Result<QPageSize>(*paper)
              : arguments.badValue("paper", Tr::tr("%1, or a size from 3 to 48 inches such as 170x240mm")
                                                .arg(usualPapers().join(", ").toLower()));
    const qsizetype section = sectionIds().indexOf(arguments.text("sections").toLower());
    const Result<SheetOptions::Sections> sections =
        section >= 0 ? Result<SheetOptions::Sections>(static_cast<SheetOptions::Sections>(section))
                     : arguments.notOneOf("sections", sectionIds());
    Result<> outcome;
    const auto take = [&]<typename Value>(const char *name, const auto &read, Value &value) {
        if (arguments.isSet(name) && read)
            value = static_cast<Value>(*read);
        else if (arguments.isSet(name))
            outcome = read.error();
    };
    take("paper", pageSize, options.pageSize);
    take("sections", sections, options.sections);
    take("orientation", arguments.choice("orientation", orientationChoices()), options.orientation);
    take("per-page", arguments.integer("per-page", 1, 12), options.puzzlesPerPage);
    take("min-cell", arguments.number("min-cell", 1, 20), options.minimumCellMillimetres);
    return outcome;
}

/// A collection that is the only input brings its own title and settings.
SheetOptions optionsOfCollection(const std::vector<InputPuzzle> &inputs, bool withSettings)
{
    const std::shared_ptr<const PuzzleFile> &file = inputs.front().source;
    if (!file || file->puzzles.size() != inputs.size() || inputs.back().source != file)
        return {};
    return overlaid({.title = file->set.title, .author = file->set.author, .copyright = file->set.copyright},
                    withSettings ? file->set.print : QJsonObject());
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
         Tr::tr("Print on a4, letter, a3, a5, legal, or a size such as 6x9in (default: as in your country)."),
         usualPapers().join(u'|').toLower()},
        {"orientation", Tr::tr("Print in portrait or landscape (default: whichever fits best)."),
         orientationChoices().valueName(), "auto"},
        {"per-page", Tr::tr("Print up to N puzzles on a page (default %1).").arg(defaults.puzzlesPerPage),
         "N"},
        {"min-cell",
         Tr::tr("Tile a puzzle over pages if its cells would be smaller (default %1).")
             .arg(defaults.minimumCellMillimetres),
         "MM"},
        {"black-and-white", Tr::tr("Print inks as letters, for a printer without colour.")},
        {"book", Tr::tr("Make a book, with a title page, sections and solutions.")},
        {"sections",
         Tr::tr("Divide a book by difficulty (the default), as the puzzles are set, or not at all."),
         sectionIds().join(u'|')},
        {"titles", Tr::tr("Print the titles above the puzzles of a book too.")},
        {"title", Tr::tr("The title of the book or the web page."), "TEXT"},
        {"author", Tr::tr("Its author."), "TEXT"},
        {"copyright", Tr::tr("Its copyright."), "TEXT"},
        {"imprint", Tr::tr("More for the copyright page, such as an ISBN."), "TEXT"},
        {"font", Tr::tr("Print in this typeface."), "NAME"},
        {"language", Tr::tr("Word the pages in this language (default: the system's)."), "CODE"},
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
    SheetOptions trial;
    if (const Result<> valid = applyOptions(arguments, trial); !valid)
        return valid.error();
    SheetOutput output{.file = *file, .adjust = [&arguments](SheetOptions &options) {
                           std::ignore = applyOptions(arguments, options);
                       }};
    output.takesSavedSettings = !arguments.isSet("no-saved-settings");
    for (const Exporter &exporter : allExporters()) {
        const bool isChosen =
            exporter.id == exporter.extension ? exporter.id == extension : arguments.isSet(exporter.id);
        if (isChosen && exporter.extension != extension)
            return Problem{Tr::tr("--%1 applies only to %2").arg(exporter.id, exporter.extension)};
        if (isChosen)
            output.exporter = exporter;
    }
    return output;
}

ExitCode writeSheets(Console &console, const SheetOutput &output, std::vector<InputPuzzle> inputs,
                     Seconds timeout)
{
    if (output.exporter.scope == Exporter::Scope::One && inputs.size() > 1) {
        console.reportError(
            output.file.path,
            {Tr::tr("--%1 takes one puzzle, and there are %2").arg(output.exporter.id).arg(inputs.size())},
            false);
        return ExitCode::BadInput;
    }
    if (output.exporter.id == u"picture" && !inputs.front().puzzle.picture) {
        if (const ExitCode solved = solveForPicture(inputs.front(), timeout, console);
            solved != ExitCode::Success)
            return solved;
    }
    Edition edition{.options = optionsOfCollection(inputs, output.takesSavedSettings)};
    output.adjust(edition.options);
    for (InputPuzzle &input : inputs)
        edition.entries.append({std::move(input.puzzle)});
    console.showProgress(Tr::tr("Checking…"));
    QtConcurrent::blockingMap(edition.entries, [timeout](SheetEntry &entry) {
        entry.assessment = assessmentOf(entry.puzzle, Stop().within(timeout));
    });
    for (const auto &[entry, text] : output.exporter.flawsOf(edition)) {
        const bool isVerdict = entry && text == edition.entries[*entry].assessment->verdictText;
        console.warn(entry ? inputs[*entry].label() : output.file.path,
                     {{isVerdict ? Tr::tr("the puzzle is not proven unique (%1)").arg(text) : text}});
    }
    const Progress progress = [&](double share) {
        console.showProgress(Tr::tr("Drawing pages: %1%").arg(qRound(100 * share)));
    };
    return writeOutput(console, output.file, output.exporter.write(edition, {}, progress))
               ? ExitCode::Success
               : ExitCode::BadInput;
}

} // namespace gridwright::cli
