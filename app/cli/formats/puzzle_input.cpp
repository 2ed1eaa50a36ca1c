#include "app/cli/formats/puzzle_input.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/classifier/classifier.h"
#include "model/nonogram/editing/page_reading.h"
#include "model/nonogram/imaging/source_image.h"

namespace gridwright::cli {

namespace {

Problem noSuchPuzzle(int count, int number)
{
    return {Tr::tr("the file holds %n puzzle(s), so there is no puzzle %1", nullptr, count).arg(number)};
}

Result<Page> pageOfFile(const QString &file, const QByteArray &bytes)
{
    const Result<QImage> image = pageImageOf({.location = {.path = file}, .bytes = bytes});
    if (!image)
        return image.error();
    if (std::optional<Page> page = readPage(*image))
        return *std::move(page);
    return Problem{Tr::tr("no grid with clues along its top and left was found in the image")};
}

Input pageInput(const QString &file, const Result<Page> &page, const InputChoice &choice)
{
    Input input{.file = file, .isPage = true};
    if (const Result<Puzzle> puzzle = page ? puzzleFromPage(*page) : page.error(); !puzzle)
        input.errors.append({puzzle.error()});
    else if (choice.number > 1)
        input.errors.append({noSuchPuzzle(1, *choice.number)});
    else
        input.puzzles.push_back({.puzzle = choice.transposes ? transposed(*puzzle) : *puzzle, .file = file});
    return input;
}

} // namespace

QStringList inputFormatIds()
{
    return readableFormatIds() << pageFormatId;
}

QList<QCommandLineOption> inputOptions()
{
    return {{"from",
             Tr::tr("Read the input as FORMAT instead of going by its content; “page” is a photo or "
                    "screenshot of a nonogram."),
             "FORMAT"},
            {"puzzle", Tr::tr("Take only puzzle K, from 1, of a file that holds several."), "K"},
            {"transpose", Tr::tr("Swap the rows and the columns of what is read.")}};
}

Result<InputChoice> inputChoice(const Arguments &arguments, const QStringList &otherIds)
{
    InputChoice choice{.transposes = arguments.isSet("transpose")};
    if (const QString id = arguments.text("from"); arguments.isSet("from")) {
        choice.format = formatWithId(id);
        const bool isPage = id.compare(pageFormatId, Qt::CaseInsensitive) == 0;
        choice.pages = isPage ? InputChoice::Pages::All : InputChoice::Pages::None;
        if (!choice.format && !isPage && !otherIds.contains(id, Qt::CaseInsensitive))
            return arguments.notOneOf("from", inputFormatIds());
    }
    if (const Result<> stored =
            arguments.store("puzzle", arguments.integer("puzzle", 1, limits::setPuzzles), choice.number);
        !stored)
        return stored.error();
    return choice;
}

QJsonObject InputPuzzle::record() const
{
    return {{"file", file}, {"puzzle", number}};
}

QString InputPuzzle::label() const
{
    return ofSet ? Tr::tr("%1, puzzle %2").arg(file, QString::number(number)) : file;
}

void Input::report(Console &console, bool json) const
{
    console.warn(file, warnings);
    for (const InputError &error : errors)
        console.reportError(file, error.problem, json, error.number);
}

std::vector<Input> Input::pieces() &&
{
    std::vector<Input> result;
    for (InputPuzzle &puzzle : puzzles)
        result.emplace_back(Input{file}).puzzles.push_back(std::move(puzzle));
    for (const InputError &error : std::as_const(errors))
        result.push_back({.file = file, .errors = {error}});
    std::ranges::stable_sort(result, {}, [](const Input &piece) {
        return piece.puzzles.empty() ? piece.errors.first().number.value_or(0) : piece.puzzles.front().number;
    });
    if (!warnings.isEmpty())
        result.insert(result.begin(), {.file = file, .warnings = warnings});
    return result;
}

Input parseInput(const QString &file, const Result<QByteArray> &bytes, const InputChoice &choice)
{
    if (bytes && choice.pages == InputChoice::Pages::All)
        return pageInput(file, pageOfFile(file, *bytes), choice);
    Input input{.file = file};
    auto read = !bytes          ? bytes.error()
                : choice.format ? readPuzzles(*bytes, file, choice.format)
                                : requireCertainPuzzleFile(classifyAsNonograms(*bytes, file));
    if (!read) {
        if (bytes && choice.pages == InputChoice::Pages::WhereFound && isImage(*bytes, file)) {
            if (const Result<Page> page = pageOfFile(file, *bytes))
                return pageInput(file, page, choice);
        }
        input.errors.append({read.error()});
        return input;
    }

    const int count = static_cast<int>(read->puzzles.size() + read->leftOut.size());
    if (choice.number > count) {
        input.errors.append({noSuchPuzzle(count, *choice.number)});
        return input;
    }
    const auto isChosen = [&](int number) { return number == choice.number.value_or(number); };
    const auto source = std::make_shared<const PuzzleFile>(*std::move(read));
    for (int index = 0; const Puzzle &puzzle : source->puzzles) {
        if (const int number = source->origins[index].number; isChosen(number))
            input.puzzles.push_back(
                {choice.transposes ? transposed(puzzle) : puzzle, file, number, count > 1, source, index});
        ++index;
    }
    // The puzzles left out are errors here, and the last of the warnings there.
    input.warnings = source->warnings.first(source->warnings.size() - std::ssize(source->leftOut));
    if (!source->assumedLayout.isEmpty() && !choice.transposes)
        input.warnings << Problem{
            Tr::tr("%1; --transpose swaps rows and columns").arg(source->assumedLayout)};
    for (const SkippedPuzzle &puzzle : source->leftOut) {
        if (isChosen(puzzle.number))
            input.errors.append({puzzle.warning(), puzzle.number});
    }
    return input;
}

} // namespace gridwright::cli
