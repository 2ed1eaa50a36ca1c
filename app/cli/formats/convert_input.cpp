#include "app/cli/formats/convert_input.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/imaging/candidates.h"

#include <QRegularExpression>

namespace gridwright::cli {

namespace {

/// What the options change of an image's default settings.
struct ImageChoice
{
    std::optional<QSize> size;
    std::optional<int> inkCount;
    std::optional<int> threshold;
    bool inverted = false;
    bool dithered = false;
    std::optional<ImageStyle> style;
    QList<QColor> pinnedInks;
    Tones tones;
    CutOut cutOut;
    bool repairs = true;

    bool operator==(const ImageChoice &) const = default;
};

Choices<ImageStyle> styleChoices()
{
    Choices<ImageStyle> choices;
    for (int style = 0; style <= static_cast<int>(ImageStyle::Plain); ++style)
        choices.entries.emplace_back(idOf(static_cast<ImageStyle>(style)), static_cast<ImageStyle>(style));
    return choices;
}

Result<QSize> sizeOption(const Arguments &arguments)
{
    static const QRegularExpression form(R"(\A\s*(\d+)\s*[xX×]\s*(\d+)\s*\z)");
    const QRegularExpressionMatch match = form.match(arguments.text("size"));
    const QSize size(match.capturedView(1).toInt(), match.capturedView(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::pictureSide) {
        return arguments.badValue(
            "size",
            Tr::tr("a width and a height from 1 to the limit of %1, such as 30x20").arg(limits::pictureSide));
    }
    return size;
}

Result<ImageChoice> imageChoice(const Arguments &arguments)
{
    ImageChoice choice{.inverted = arguments.isSet("invert"),
                       .dithered = arguments.isSet("dither"),
                       .cutOut = {.isWanted = arguments.isSet("cut-out")},
                       .repairs = !arguments.isSet("no-repair")};
    for (const QString &name : arguments.text("pin").split(u',', Qt::SkipEmptyParts)) {
        if (!choice.pinnedInks.emplace_back(QColor::fromString(name.trimmed())).isValid())
            return arguments.badValue("pin", Tr::tr("colours such as #c03020,navy"));
    }
    const Result<> stored = firstFailure({
        arguments.store("style", arguments.choice("style", styleChoices()), choice.style),
        arguments.store("size", sizeOption(arguments), choice.size),
        arguments.store("inks", arguments.integer("inks", 1, limits::inks), choice.inkCount),
        arguments.store("threshold", arguments.integer("threshold", 1, 256), choice.threshold),
        arguments.store("brightness", arguments.integer("brightness", -100, 100), choice.tones.brightness),
        arguments.store("contrast", arguments.integer("contrast", -100, 100), choice.tones.contrast),
    });
    if (!stored)
        return stored.error();
    if (choice.threshold && choice.inkCount > 1)
        return Problem{Tr::tr("--threshold applies only to one ink")};
    return choice;
}

bool isImageFormatToo(std::optional<Format> format)
{
    return format == Format::Pbm || format == Format::Xpm;
}

Result<ImportSettings> settingsFor(const SourceImage &image, const ImageChoice &choice)
{
    const bool wantsColor = choice.style == ImageStyle::Color || !choice.pinnedInks.isEmpty();
    const auto adjusted = [&](ImportSettings settings) {
        settings.inkCount = choice.inkCount.value_or(
            choice.threshold ? 1
            : wantsColor     ? std::clamp<int>(choice.pinnedInks.size(), usualInks, limits::inks)
                             : settings.inkCount);
        settings.threshold = choice.threshold;
        settings.inverted = choice.inverted;
        settings.dithered = choice.dithered;
        settings.pinnedInks = choice.pinnedInks;
        settings.tones = choice.tones;
        settings.style = choice.style.value_or(choice.threshold && !choice.cutOut.isWanted ? ImageStyle::Plain
                                                                                           : settings.style);
        settings.style = compatibleStyle(settings);
        return settings;
    };
    ImportSettings settings = adjusted(choice.style || wantsColor || choice.cutOut.isWanted
                                           ? settingsForSubject(image, choice.cutOut)
                                           : suggestedSettings(image));
    if (choice.style.value_or(settings.style) != settings.style)
        return Problem{Tr::tr("the style “%1” cannot be combined with the other options; use “%2”")
                           .arg(idOf(*choice.style), idOf(settings.style))};
    if (settings.style == ImageStyle::Plain && choice.cutOut.isWanted)
        return Problem{
            Tr::tr("--cut-out cannot be combined with a cell-for-cell import (the style “plain”)")};
    if (settings.style == ImageStyle::Plain)
        settings = adjusted(defaultImportSettings(image));
    if (choice.size)
        settings = withExactSize(image, settings, *choice.size);
    // Pixel art that comes in cell for cell is its author's own.
    settings.repairs =
        choice.repairs
        && !(image.isPixelArt && settings.style == ImageStyle::Plain && settings.size == image.pixels.size());
    return settings;
}

/// The image that `input` is to be imported from, if it is not to be taken as it was read.
std::optional<Result<SourceImage>> imageOf(const Input &input, const QByteArray &bytes, bool adjustsImages)
{
    if (input.puzzles.empty()) {
        // As it is, a faulty PBM or XPM keeps the message of its puzzle reader, which names the line.
        const QString format = imageFormatOf(bytes, input.file);
        if (!format.isEmpty() && (adjustsImages || !isImageFormatToo(formatWithId(format))))
            return loadImage(bytes, input.file);
    } else if (const InputPuzzle &read = input.puzzles.front();
               adjustsImages && isImageFormatToo(read.source->format)) {
        const Puzzle &inFile = read.source->puzzles[read.index]; // Not yet transposed.
        const QImage pixels = pictureImage(*inFile.picture, inFile.palette);
        return SourceImage{pixels.convertToFormat(QImage::Format_ARGB32), pixels.size(), true};
    }
    return std::nullopt;
}

/// Nothing if it is not repaired in time.
std::optional<Input> imageInput(const QString &file, const Result<SourceImage> &image,
                                const ImageChoice &choice, const std::optional<SizeRule> &sizes,
                                Seconds timeout)
{
    const Result<ImportSettings> settings = image ? settingsFor(*image, choice) : image.error();
    if (!settings)
        return Input{.file = file, .errors = {{settings.error()}}};
    const Candidate candidate =
        sizes && !choice.size
            ? sizedCandidate(*image, *settings, *sizes, Stop().within(timeout))
            : candidateOf(*image, *settings, Stop().within(settings->repairs ? timeout : Seconds(0)));
    return candidate.lacksRepair() ? std::nullopt : std::optional(Input{file, {{candidate.puzzle, file}}});
}

} // namespace

QList<QCommandLineOption> imageOptions()
{
    return {
        {"size", Tr::tr("Import an image at exactly this many cells, width first."), "WxH"},
        {"inks", Tr::tr("Import an image in N inks, not counting the background."), "N"},
        {"threshold", Tr::tr("Import in one ink, filling what is darker than this grey (1 to 256)."), "GREY"},
        {"invert", Tr::tr("Import an image with its dark parts as the background.")},
        {"style", Tr::tr("Import an image in this style (default: the best guess)."),
         styleChoices().valueName()},
        {"pin", Tr::tr("Import an image with these among its inks, separated by commas."), "COLOURS"},
        {"brightness", Tr::tr("Make an image darker or lighter first (-100 to 100)."), "N"},
        {"contrast", Tr::tr("Give an image less or more contrast first (-100 to 100)."), "N"},
        {"cut-out", Tr::tr("Cut the subject of an image out of a busy background.")},
        {"no-repair", Tr::tr("Import an image without making it line-solvable.")},
        {"dither", Tr::tr("Import an image with dithering.")}};
}

Result<ConvertInput> readPuzzlesAndImages(const Arguments &arguments, const std::optional<SizeRule> &sizes,
                                          Seconds timeout, Console &console)
{
    auto choice = inputChoice(arguments, imageSuffixes());
    if (!choice)
        return choice.error();
    const auto forImages = imageChoice(arguments);
    if (!forImages)
        return forImages.error();
    const bool adjustsImages = *forImages != ImageChoice{.repairs = forImages->repairs};
    const bool forcedImage = choice->pages == InputChoice::Pages::None && !choice->format;
    if (*forImages != ImageChoice()) {
        if (choice->pages == InputChoice::Pages::All)
            return Problem{Tr::tr("--from page does not go with the options that import an image")};
        choice->pages = InputChoice::Pages::None;
    }
    const bool mayBeImage = !choice->format || isImageFormatToo(choice->format);

    std::vector<InputPuzzle> puzzles;
    ExitCode code = ExitCode::Success;
    bool sawImage = false;
    for (const QString &file : arguments.files()) {
        const auto bytes = forcedImage ? console.read(file, limits::imageFileBytes) : console.read(file);
        Input input = bytes && forcedImage ? Input{} : parseInput(file, bytes, *choice);
        if (bytes && mayBeImage && !input.isPage) {
            if (const auto image =
                    forcedImage ? loadImage(*bytes, file) : imageOf(input, *bytes, adjustsImages)) {
                if (*image && !(*image)->warning.isEmpty())
                    console.warn(file, {Problem{(*image)->warning}});
                console.showProgress(Tr::tr("Importing %1…").arg(file));
                const std::optional<Input> imported = imageInput(file, *image, *forImages, sizes, timeout);
                if (!imported) {
                    console.reportError(
                        file, {Tr::tr("no repair was found in time; try a smaller --size, or --no-repair")});
                    code = worse(code, ExitCode::Undecided);
                }
                input = imported.value_or(Input());
                if (arguments.files().size() > 1 && !input.puzzles.empty())
                    input.puzzles.front().puzzle.metadata.title = titleOfImage(file);
                if (choice->transposes && !input.puzzles.empty())
                    input.puzzles.front().puzzle = transposed(input.puzzles.front().puzzle);
                sawImage = true;
            }
        }
        input.report(console, false);
        code = worse(code, input.errors.isEmpty() ? ExitCode::Success : ExitCode::BadInput);
        std::ranges::move(input.puzzles, std::back_inserter(puzzles));
    }
    if (code != ExitCode::Success)
        return ConvertInput{code};
    if (adjustsImages && !sawImage)
        return Problem{Tr::tr("options such as --size, --inks and --style need an image to import")};
    return ConvertInput{code, std::move(puzzles)};
}

} // namespace gridwright::cli
