#include "model/nonogram/imaging/import.h"

#include "model/base/limits.h"
#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/imaging/styles.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr int photoSide = 30;
constexpr QRgb black = 0xff000000;
constexpr QRgb white = 0xffffffff;

/// Each new pixel is the old one under its centre, so no colour is invented.
QImage sampled(const QImage &image, QSize size)
{
    QImage result(size, QImage::Format_ARGB32);
    forEachCell(result.rect(), [&](Cell cell) {
        result.setPixel(cell.point(), image.pixel((2 * cell.column + 1) * image.width() / (2 * size.width()),
                                                  (2 * cell.row + 1) * image.height() / (2 * size.height())));
    });
    return result;
}

/// Each new pixel is the mean of the area that it covers.
QImage averaged(const QImage &image, QSize size)
{
    if (size.width() >= image.width() && size.height() >= image.height())
        return sampled(image, size);
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

/// Greys in which `threshold` has become the middle, while black and white stay.
QImage centredOn(QImage image, int threshold)
{
    forEachCell(image.rect(), [&](Cell cell) {
        const QRgb pixel = image.pixel(cell.point());
        const int level = brightness(pixel);
        const int tone = level < threshold ? level * 127 / threshold
                                           : 255 - (255 - level) * 127 / std::max(255 - threshold, 1);
        image.setPixel(cell.point(), qRgba(tone, tone, tone, qAlpha(pixel)));
    });
    return image;
}

ImportedPicture byThreshold(const QImage &image, const ImportSettings &settings, bool isPixelArt)
{
    constexpr int fillsAll = 256;
    const QImage cells = averaged(image, settings.size);
    // A cut-out becomes its silhouette.
    const bool cutOut = !settings.dithered && isCutOut(cells, isPixelArt);
    const int threshold = settings.threshold.value_or(cutOut ? fillsAll : bestThreshold(greysOf(cells)));

    const auto assign = settings.dithered ? ditheredColors : nearestColors;
    Picture picture = assign(centredOn(withTones(cells, settings.tones), threshold), {black, white});
    std::ranges::replace(picture.values(), Ink{2}, backgroundInk);
    return {std::move(picture), {}, threshold};
}

/// The commonest value in each square. A mean would put a third colour on the edge between two.
ColorIndices majorities(const ColorIndices &samples, int side)
{
    ColorIndices result(samples.size() / side);
    forEachCell(result.area(), [&](Cell cell) {
        std::array<int, limits::inks + 2> votes{};
        forEachCell(QRect(cell.point() * side, QSize(side, side)),
                    [&](Cell each) { ++votes[samples[each]]; });
        result[cell] = static_cast<std::uint8_t>(std::ranges::max_element(votes) - votes.begin());
    });
    return result;
}

/// Makes inks of the colours in use, apart from the one with the index `background`.
ImportedPicture withBackground(ColorIndices indices, const std::vector<QRgb> &colors, int background)
{
    const auto colorAt = [&](int index) {
        return QColor(index == 0 ? backdropFor(colors) : colors[index - 1]);
    };
    Palette palette{colorAt(background), {}};
    std::vector<Ink> inkOf(colors.size() + 1, backgroundInk);
    for (int index = 0; index < std::ssize(inkOf); ++index) {
        if (index != background && std::ranges::find(indices.values(), index) != indices.values().end()) {
            palette.inks << colorAt(index);
            inkOf[index] = static_cast<Ink>(palette.inkCount());
        }
    }
    for (std::uint8_t &value : indices.values())
        value = inkOf[value];
    // A white shape on nothing has no colours worth keeping.
    const bool pale = background == 0 && colors.size() == 1 && palette.background != Qt::white;
    return {std::move(indices), palette.inks.isEmpty() || pale ? Palette() : palette};
}

ImportedPicture byColor(const QImage &image, const ImportSettings &settings, bool isPixelArt)
{
    constexpr int mostSamplesPerSide = 5;
    const QSize size = settings.size;
    const int fits = std::min({image.width() / size.width(), image.height() / size.height(),
                               limits::pictureSide / 2 / std::max(size.width(), size.height())});
    const int side = std::clamp(fits, 1, mostSamplesPerSide);
    const QImage samples = withTones(sampled(image, size * side), settings.tones);
    const QImage means = settings.dithered ? withTones(averaged(image, size), settings.tones) : QImage();

    const bool transparent = isCutOut(image, isPixelArt);
    const std::vector<QRgb> colors =
        mainColors(countColors(samples), settings.inkCount + (transparent ? 0 : 1));
    if (colors.empty())
        return {Picture(size), {}};
    ColorIndices indices =
        settings.dithered ? ditheredColors(means, colors) : majorities(nearestColors(samples, colors), side);

    const int lightest = static_cast<int>(colors.size());
    const bool darkestIsBackground = settings.inverted && settings.inkCount > 1;
    const int background = darkestIsBackground ? 1 : transparent ? 0 : lightest;
    if (!transparent)
        std::ranges::replace(indices.values(), std::uint8_t{0}, static_cast<std::uint8_t>(background));
    return withBackground(std::move(indices), colors, background);
}

/// How many inks keep every colour of pixel art; 0 for an image of one colour.
int inksNeeded(const QImage &image)
{
    return static_cast<int>(countColors(image).size()) - (isCutOut(image, true) ? 0 : 1);
}

ImportedPicture cellForCell(const SourceImage &source, const ImportSettings &settings)
{
    const QImage image = source.pixels.copy(settings.crop);
    const bool keepsItsColors = source.isPixelArt && !settings.threshold && !settings.dithered
                                && settings.size == image.size() && inksNeeded(image) == 1;
    return (settings.inkCount > 1 || keepsItsColors ? byColor : byThreshold)(image, settings,
                                                                             source.isPixelArt);
}

ImportedPicture inStyle(const SourceImage &source, const ImportSettings &settings)
{
    const Subject subject = findSubject(source, settings.crop, settings.cutOut);
    const Samples samples = samplesOf(source, subject, settings);
    ImportedPicture drawn = settings.style == ImageStyle::Color
                                ? drawnInColor(samples, settings.inkCount, settings.pinnedInks)
                                : drawnInOneInk(samples, settings.style, settings.threshold);
    drawn.subjectMask = subject.mask;
    return drawn;
}

} // namespace

QSize scaledToLongerSide(QSize shape, int side)
{
    return (shape * (static_cast<double>(side) / std::max(shape.width(), shape.height()))).expandedTo({1, 1});
}

ImportSettings defaultImportSettings(const SourceImage &source)
{
    const QImage &image = source.pixels;
    if (!source.isPixelArt)
        return {.crop = image.rect(),
                .size = scaledToLongerSide(image.size(), photoSide).boundedTo(image.size())};
    return {.crop = image.rect(),
            .size = image.size(),
            .inkCount = std::clamp(inksNeeded(image), 1, limits::inks)};
}

ImportedPicture importPicture(const SourceImage &source, const ImportSettings &settings)
{
    ImportedPicture result =
        settings.style == ImageStyle::Plain ? cellForCell(source, settings) : inStyle(source, settings);
    if (settings.inverted && settings.inkCount == 1) {
        for (Ink &ink : result.picture.values())
            ink = ink == backgroundInk ? 1 : backgroundInk;
    }
    return result;
}

} // namespace gridwright
