#include "model/nonogram/formats/xpm.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/ink_table.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

/// Far more than there can be inks, because a palette may have colours that no pixel has.
constexpr int mostColors = 4096;

/// The string literals of C source, and one more that is empty.
std::vector<TextLine> stringsOf(const QString &text)
{
    static const QRegularExpression commentOrString(R"(/\*.*?(?:\*/|\z)|"([^"]*+)\")",
                                                    QRegularExpression::DotMatchesEverythingOption);
    std::vector<TextLine> strings;
    qsizetype counted = 0;
    int line = 1;
    for (const QRegularExpressionMatch &match : commentOrString.globalMatch(text)) {
        line +=
            static_cast<int>(QStringView(text).sliced(counted, match.capturedStart() - counted).count(u'\n'));
        counted = match.capturedStart();
        if (match.hasCaptured(1))
            strings.push_back(
                {QStringView(text).sliced(match.capturedStart(1), match.capturedLength(1)), line});
        if (strings.size() > mostColors + limits::pictureSide)
            break;
    }
    strings.push_back({{}, line});
    return strings;
}

/// Qt decodes it. It would fill in short rows, unknown pixels and unknown colours without a word, so those
/// are looked for first.
Result<QImage> readImage(const QString &text)
{
    const std::vector<TextLine> strings = stringsOf(text);
    TextLine header = strings.front();
    const auto next = [&] { return parseInteger(takeWord(header.text)).value_or(0); };
    const QSize size{next(), next()};
    const int colorCount = next();
    const int keyLength = next();
    const Problem damaged{Tr::tr("expected the width, the height, the colours and the characters per pixel"),
                          header.number};
    if (colorCount < 1 || keyLength < 1 || keyLength > 8)
        return damaged;
    if (const auto checked =
            colorCount > mostColors ? tooManyInks(header.number) : checkSize(size, header.number);
        !checked)
        return checked.error();
    if (const int rows = static_cast<int>(strings.size()) - 2 - colorCount; rows < size.height())
        return endsEarly(std::max(rows, 0), size.height(), strings.back().number);

    static const QRegularExpression colorName(R"((?:^|\s)c\s+(.*?)\s*(?:\s(?:[msg]|g4)\s|$))");
    QByteArray plain = "/* XPM */\n";
    const auto addString = [&plain](QStringView string) { plain += '"' + string.toLatin1() + "\",\n"; };
    addString(strings.front().text);
    QSet<QStringView> keys;
    for (const TextLine &entry : std::span(strings).subspan(1, colorCount)) {
        const QStringView key = entry.text.left(keyLength);
        keys << key;
        const QString name = colorName.match(entry.text.mid(keyLength).toString()).captured(1);
        const std::optional<QColor> color = parseX11Color(name);
        if (!name.isEmpty() && name.toLower() != u"none" && !color)
            return notAnX11Color(name, entry.number);
        // Qt makes black of the names that only the web has, such as crimson.
        addString(color ? key.toString() + " c " + color->name() : entry.text.toString());
    }
    for (const TextLine &row : std::span(strings).subspan(1 + colorCount, size.height())) {
        if (row.text.size() != size.width() * keyLength)
            return wrongWidth(static_cast<int>(row.text.size() / keyLength), size.width(), row.number);
        for (qsizetype at = 0; at < row.text.size(); at += keyLength) {
            if (!keys.contains(row.text.sliced(at, keyLength)))
                return unknownColor(row.text.sliced(at, keyLength), row.number);
        }
        addString(row.text);
    }
    const QImage image = QImage::fromData(plain, "xpm");
    return image.size() == size ? Result<QImage>(image) : damaged;
}

FormatMatch xpmLikeness(const InputFile &input)
{
    // A licence may stand above the signature.
    const bool isSigned = input.firstLine().contains(u"XPM", Qt::CaseInsensitive)
                          || input.head().contains(u"/* XPM */", Qt::CaseInsensitive);
    return input.firstLine().startsWith(u"/*") && isSigned ? FormatMatch::Certain : FormatMatch::None;
}

/// As with any image, transparency is the background; without any, the lightest colour is.
Result<RawPuzzle> readXpm(const InputFile &input)
{
    const auto image = readImage(input.text);
    if (!image)
        return image.error();

    const auto colorAt = [&](Cell cell) {
        const QRgb pixel = image->pixel(cell.point());
        return qAlpha(pixel) == 0 ? QColor() : QColor(pixel);
    };
    QList<QColor> colors;
    forEachCell(image->rect(), [&](Cell cell) {
        if (colors.size() <= limits::inks + 1 && !colors.contains(colorAt(cell)))
            colors << colorAt(cell);
    });
    if (colors.size() > limits::inks + 1)
        return tooManyInks(1);

    // The inks keep the order in which the file defines them.
    std::ranges::stable_sort(colors, {}, [table = image->colorTable()](const QColor &color) {
        return table.indexOf(color.rgb());
    });

    RawPuzzle draft{.picture = Picture(image->size())};
    const auto lightness = [](const QColor &color) { return color.isValid() ? qGray(color.rgb()) : 256; };
    const QColor background = *std::ranges::max_element(colors, {}, lightness);
    // One dark colour alone is a picture that is filled all over.
    if (colors.size() > 1 || lightness(background) > 127) {
        colors.removeOne(background);
        std::vector<QRgb> inks(colors.size());
        std::ranges::transform(colors, inks.begin(), &QColor::rgb);
        draft.palette.background = background.isValid() ? background : QColor(backdropFor(inks));
    }
    if (!colors.isEmpty())
        draft.palette.inks = colors;
    forEachCell(image->rect(), [&](Cell cell) {
        (*draft.picture)[cell] = static_cast<Ink>(colors.indexOf(colorAt(cell)) + 1);
    });
    return draft;
}

} // namespace

Result<Picture> readXpmSilhouette(const QString &text)
{
    const auto image = readImage(text);
    if (!image)
        return image.error();
    Picture picture(image->size());
    forEachCell(picture.area(), [&](Cell cell) {
        picture[cell] = qAlpha(image->pixel(cell.point())) > 0 ? 1 : backgroundInk;
    });
    return picture;
}

const Codec xpmCodec{xpmLikeness, readSingle<readXpm>};

} // namespace gridwright::formats
