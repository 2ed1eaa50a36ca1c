#include "app/cli/formats/convert_input.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/imaging/import.h"

#include <QBuffer>
#include <QImageReader>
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

/// PBM and XPM are both. As puzzles they are read more strictly, with the line of a mistake.
bool isPuzzleFormatToo(QByteArray image)
{
    QBuffer buffer(&image);
    return buffer.open(QIODevice::ReadOnly) && formatWithId(QImageReader::imageFormat(&buffer));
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

Result<SourceImage> sourceImage(const QByteArray &bytes, const QString &file)
{
    // Qt refuses some sound XPM files, but takes those that are too large to be a puzzle as they are.
    if (const auto read = isPuzzleFormatToo(bytes) ? readPuzzles(bytes, file, Format::Xpm) : Problem{}) {
        const Puzzle &puzzle = read->puzzles.front();
        const QImage pixels = pictureImage(*puzzle.picture, puzzle.palette);
        return SourceImage{pixels.convertToFormat(QImage::Format_ARGB32), pixels.size(), true};
    }
    return loadImage(bytes, file);
}

Input imageInput(const QString &file, const QByteArray &bytes, const ImageChoice &choice)
{
    const auto image = sourceImage(bytes, file);
    if (!image)
        return {.file = file, .errors = {{image.error()}}};
    return {file, {{importedPuzzle(*image, choice), file}}, image->warnings};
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
    const bool mayBeImage =
        !choice->format || *choice->format == Format::Pbm || *choice->format == Format::Xpm;

    std::vector<InputPuzzle> puzzles;
    bool failed = false;
    bool sawImage = false;
    for (const QString &file : arguments.files()) {
        const bool namedAsImage = forcedImage || imageSuffixes().contains(file.section(u'.', -1).toLower());
        const auto bytes = console.read(file, namedAsImage ? limits::imageFileBytes : limits::fileBytes);
        const bool imports = bytes && mayBeImage && (forcedImage || isImage(*bytes, file))
                             && (adjustsImages || !isPuzzleFormatToo(*bytes));
        sawImage |= imports;

        Input input = imports ? imageInput(file, *bytes, *forImages) : parseInput(file, bytes, *choice);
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
