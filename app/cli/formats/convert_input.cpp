#include "app/cli/formats/convert_input.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/imaging/import.h"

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

    bool operator==(const ImageChoice &) const = default;
};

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
    ImageChoice choice{.inverted = arguments.isSet("invert"), .dithered = arguments.isSet("dither")};
    if (arguments.isSet("size")) {
        const auto size = sizeOption(arguments);
        if (!size)
            return size.error();
        choice.size = *size;
    }
    for (const auto &[option, value, highest] : {std::tuple("inks", &choice.inkCount, limits::inks),
                                                 std::tuple("threshold", &choice.threshold, 256)}) {
        if (!arguments.isSet(option))
            continue;
        const auto number = arguments.integer(option, 1, highest);
        if (!number)
            return number.error();
        *value = static_cast<int>(*number);
    }
    if (choice.threshold && choice.inkCount > 1)
        return Problem{Tr::tr("--threshold applies only to one ink")};
    return choice;
}

bool isImageFormatToo(std::optional<Format> format)
{
    return format == Format::Pbm || format == Format::Xpm;
}

Puzzle importedPuzzle(const SourceImage &image, const ImageChoice &choice)
{
    ImportSettings settings = defaultImportSettings(image);
    settings.size = choice.size.value_or(settings.size);
    settings.inkCount = choice.inkCount.value_or(choice.threshold ? 1 : settings.inkCount);
    settings.threshold = choice.threshold;
    settings.inverted = choice.inverted;
    settings.dithered = choice.dithered;
    ImportedPicture imported = importPicture(image, settings);
    return Puzzle::fromPicture(std::move(imported.picture), std::move(imported.palette));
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
               adjustsImages && isImageFormatToo(read.format)) {
        const QImage pixels = pictureImage(*read.puzzle.picture, read.puzzle.palette);
        return SourceImage{pixels.convertToFormat(QImage::Format_ARGB32), pixels.size(), true};
    }
    return std::nullopt;
}

Input imageInput(const QString &file, const Result<SourceImage> &image, const ImageChoice &choice)
{
    if (!image)
        return {.file = file, .errors = {{image.error()}}};
    return {file, {{importedPuzzle(*image, choice), file}}};
}

} // namespace

QList<QCommandLineOption> imageOptions()
{
    return {
        {"size", Tr::tr("Import an image at exactly this many cells, width first."), "WxH"},
        {"inks", Tr::tr("Import an image in N inks, not counting the background."), "N"},
        {"threshold", Tr::tr("Import in one ink, filling what is darker than this grey (1 to 256)."), "GREY"},
        {"invert", Tr::tr("Import an image with its dark parts as the background.")},
        {"dither", Tr::tr("Import an image with dithering.")}};
}

Result<std::optional<std::vector<InputPuzzle>>> readPuzzlesAndImages(const Arguments &arguments,
                                                                     Console &console)
{
    const auto choice = inputChoice(arguments, imageSuffixes());
    if (!choice)
        return choice.error();
    const auto forImages = imageChoice(arguments);
    if (!forImages)
        return forImages.error();
    const bool adjustsImages = *forImages != ImageChoice{};
    const bool forcedImage = arguments.isSet("from") && !choice->format;
    const bool mayBeImage = !choice->format || isImageFormatToo(choice->format);

    std::vector<InputPuzzle> puzzles;
    bool failed = false;
    bool sawImage = false;
    for (const QString &file : arguments.files()) {
        const auto bytes = forcedImage ? console.read(file, limits::imageFileBytes) : console.read(file);
        Input input = bytes && forcedImage ? Input{} : parseInput(file, bytes, *choice);
        if (bytes && mayBeImage) {
            if (const auto image =
                    forcedImage ? loadImage(*bytes, file) : imageOf(input, *bytes, adjustsImages)) {
                input = imageInput(file, *image, *forImages);
                if (choice->transposes && !input.puzzles.empty())
                    input.puzzles.front().puzzle = transposed(input.puzzles.front().puzzle);
                sawImage = true;
            }
        }
        input.report(console, false);
        failed |= !input.errors.isEmpty();
        std::ranges::move(input.puzzles, std::back_inserter(puzzles));
    }
    if (failed)
        return {std::nullopt};
    if (adjustsImages && !sawImage)
        return Problem{Tr::tr("--size, --inks, --threshold, --invert and --dither need an image to import")};
    return {std::move(puzzles)};
}

} // namespace gridwright::cli
