// Qt reads XPM too, but it fills in short rows and unknown pixels without a word.

#include "model/nonogram/formats/xpm.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/ink_table.h"
#include "model/nonogram/imaging/colors.h"

#include <QHash>

namespace gridwright::formats {

namespace {

/// Far more than there can be inks, because a palette may have colours that no pixel has.
constexpr int mostColors = 4096;

/// Walks through the string literals of C source.
class Strings
{
public:
    explicit Strings(QStringView text) : m_rest(text) {}

    std::optional<TextLine> next()
    {
        while (!m_rest.isEmpty()) {
            if (m_rest.startsWith(u"/*")) {
                const qsizetype end = m_rest.indexOf(u"*/", 2);
                advance(end < 0 ? m_rest.size() : end + 2);
            } else if (const qsizetype end = m_rest.front() == u'"' ? m_rest.indexOf(u'"', 1) : -1; end > 0) {
                const TextLine string{m_rest.sliced(1, end - 1), m_line};
                advance(end + 1);
                return string;
            } else {
                advance(1);
            }
        }
        return std::nullopt;
    }

    int line() const { return m_line; }

private:
    void advance(qsizetype count)
    {
        m_line += static_cast<int>(std::ranges::count(m_rest.first(count), QChar(u'\n')));
        m_rest = m_rest.sliced(count);
    }

    QStringView m_rest;
    int m_line = 1;
};

/// Picks from pairs of a visual and a colour, such as `m white c light grey`. Transparent is invalid.
Result<QColor> colorOf(QStringView definition, int line)
{
    const QStringList visuals{"c", "g", "g4", "m", "s"}; // Best first; the last only names the colour.
    QStringList values(visuals.size());
    qsizetype visual = visuals.size() - 1;
    for (QStringView word; !(word = takeWord(definition)).isEmpty();) {
        if (const qsizetype index = visuals.indexOf(word); index >= 0)
            visual = index;
        else
            values[visual] += word;
    }
    values.removeLast();
    values.removeAll(QString());
    const QString value = values.value(0);
    if (isKeyword(value, u"none"))
        return QColor();
    if (const auto color = parseX11Color(value))
        return *color;
    return notAnX11Color(value, line);
}

struct Image
{
    QList<QColor> colors;
    Grid<int> pixels;
};

Result<Image> readImage(QStringView text)
{
    Strings strings(text);
    TextLine header = strings.next().value_or(TextLine{{}, 1});
    const auto next = [&] { return parseInteger(takeWord(header.text)).value_or(0); };
    const QSize size{next(), next()};
    const int colorCount = next();
    const int keyLength = next();
    if (colorCount < 1 || keyLength < 1 || keyLength > 8) {
        return Problem{Tr::tr("expected the width, the height, the colours and the characters per pixel"),
                       header.number};
    }
    if (const auto checked = checkSize(size, header.number); !checked)
        return checked.error();

    if (colorCount > mostColors)
        return tooManyInks(header.number);

    Image image{.pixels = Grid<int>(size)};
    QHash<QStringView, int> indexOfKey;
    while (image.colors.size() < colorCount) {
        const TextLine entry = strings.next().value_or(TextLine{{}, strings.line()});
        const auto color = colorOf(entry.text.mid(keyLength), entry.number);
        if (!color)
            return color.error();
        indexOfKey.insert(entry.text.left(keyLength), static_cast<int>(image.colors.size()));
        image.colors << *color;
    }
    for (int row = 0; row < size.height(); ++row) {
        const auto string = strings.next();
        if (!string)
            return endsEarly(row, size.height(), strings.line());
        if (string->text.size() != size.width() * keyLength)
            return wrongWidth(static_cast<int>(string->text.size() / keyLength), size.width(),
                              string->number);
        for (int column = 0; column < size.width(); ++column) {
            const QStringView key = string->text.sliced(column * keyLength, keyLength);
            image.pixels[{row, column}] = indexOfKey.value(key, -1);
            if (image.pixels[{row, column}] < 0)
                return unknownColor(key, string->number);
        }
    }
    return image;
}

Likeness xpmLikeness(const Input &input)
{
    // A licence may stand above the signature.
    const bool isSigned = input.firstLine().contains(u"XPM", Qt::CaseInsensitive)
                          || input.head().contains(u"/* XPM */", Qt::CaseInsensitive);
    return input.firstLine().startsWith(u"/*") && isSigned ? Likeness::Strong : Likeness::None;
}

/// As with any image, transparency is the background; without any, the lightest colour is.
Result<Draft> readXpm(const Input &input)
{
    const auto image = readImage(input.text);
    if (!image)
        return image.error();

    std::vector<bool> used(image->colors.size());
    for (const int index : image->pixels.values())
        used[index] = true;
    const auto lightness = [](const QColor &color) { return color.isValid() ? qGray(color.rgb()) : 256; };
    QList<QColor> colors;
    for (qsizetype index = 0; index < image->colors.size(); ++index) {
        if (used[index] && !colors.contains(image->colors[index]))
            colors << image->colors[index];
        if (colors.size() > limits::inks + 1)
            return tooManyInks(1);
    }

    Draft draft{.picture = Picture(image->pixels.size())};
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
    std::ranges::transform(image->pixels.values(), draft.picture->values().begin(), [&](int index) {
        return static_cast<Ink>(colors.indexOf(image->colors[index]) + 1);
    });
    return draft;
}

} // namespace

Result<Picture> readXpmSilhouette(QStringView text)
{
    const auto image = readImage(text);
    if (!image)
        return image.error();
    Picture picture(image->pixels.size());
    std::ranges::transform(image->pixels.values(), picture.values().begin(), [&](int index) {
        return image->colors[index].isValid() ? Ink{1} : backgroundInk;
    });
    return picture;
}

const Codec xpmCodec{xpmLikeness, readSingle<readXpm>};

} // namespace gridwright::formats
