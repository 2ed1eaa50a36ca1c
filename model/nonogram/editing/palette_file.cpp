#include "model/nonogram/editing/palette_file.h"

#include "model/base/limits.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/nonogram/puzzle/ink_names.h"

#include <QRegularExpression>
#include <QSet>

namespace gridwright {

namespace {

constexpr QStringView gimpSignature = u"GIMP Palette";
constexpr QStringView gimpNoName = u"Untitled";

/// RRGGBB, bare or after # or 0x; #RGB; or Paint.NET's FFRRGGBB. Invalid for anything else.
QColor hexColor(QStringView word)
{
    static const QRegularExpression pattern("^(?|(?:#|0x|ff)?([0-9a-f]{6})|#([0-9a-f]{3}))$",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(word.toString());
    return match.hasMatch() ? QColor(u'#' + match.captured(1)) : QColor();
}

Result<QList<NamedColor>> readGimpColors(TextLines lines)
{
    QList<NamedColor> colors;
    bool hasAlpha = false;
    while (const std::optional<TextLine> line = lines.nextFilled()) {
        QStringView rest = line->text;
        const auto is = [rest](QStringView key) { return rest.startsWith(key, Qt::CaseInsensitive); };
        if (is(u"Channels:")) // Aseprite's addition.
            hasAlpha = rest.endsWith(u"RGBA");
        if (is(u"#") || is(u"Name:") || is(u"Columns:") || is(u"Channels:"))
            continue;
        std::array channels{0, 0, 0, 255};
        for (int &channel : std::span(channels).first(hasAlpha ? 4 : 3)) {
            channel = parseInteger(takeWord(rest)).value_or(-1);
            if (channel < 0 || channel > 255)
                return Problem{
                    Tr::tr("“%1” is not red, green and blue, each from 0 to 255").arg(excerpt(line->text)),
                    line->number};
        }
        const QColor color(channels[0], channels[1], channels[2]);
        // Other programs put a filler, or the colour once more, where there is no name.
        const QStringView name = withoutOuterBlanks(rest);
        if (channels[3] > 0)
            colors.append(
                {color, name == gimpNoName || hexColor(name) == color ? QString() : name.toString()});
    }
    return colors;
}

Result<QList<NamedColor>> readHexColors(TextLines lines)
{
    QList<NamedColor> colors;
    while (const std::optional<TextLine> line = lines.nextFilled()) {
        QStringView rest = line->text;
        if (rest.startsWith(u';') || rest.startsWith(u"//") || rest.startsWith(u"# "))
            continue;
        for (QStringView word; !(word = takeWord(rest, u",;\"'[]")).isEmpty();) {
            const QColor color = hexColor(word);
            if (!color.isValid())
                return Problem{Tr::tr("“%1” is not a colour such as #ff8800").arg(excerpt(word)),
                               line->number};
            colors.append({color, {}});
        }
    }
    return colors;
}

} // namespace

Result<QList<NamedColor>> readPalette(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    if (looksBinary(text))
        return Problem{Tr::tr("this is neither a GIMP palette nor a list of hex colours")};
    TextLines body(text);
    const std::optional<TextLine> first = body.nextFilled();
    auto colors = first && first->text.startsWith(gimpSignature, Qt::CaseInsensitive)
                      ? readGimpColors(body)
                      : readHexColors(TextLines(text));
    if (colors && colors->isEmpty())
        return Problem{Tr::tr("the file has no colours")};
    return colors;
}

QByteArray gimpPalette(const Palette &palette, const QString &title)
{
    QString text = QString("%1\nName: %2\n#\n").arg(gimpSignature, title.simplified());
    for (Ink ink = 1; ink <= palette.inkCount(); ++ink) {
        const QColor color = palette.color(ink);
        text += QString::asprintf("%3d %3d %3d\t", color.red(), color.green(), color.blue())
                + palette.names.value(ink, gimpNoName.toString()).simplified() + u'\n';
    }
    return text.toUtf8();
}

QByteArray hexPalette(const Palette &palette)
{
    QByteArray text;
    for (const QColor &color : palette.inks)
        text += color.name().mid(1).toLatin1() + '\n';
    return text;
}

int addColors(Palette &palette, const QList<NamedColor> &colors)
{
    QSet<QRgb> leftOut;
    for (const auto &[color, name] : colors) {
        if (color.rgb() == palette.background.rgb())
            continue;
        const auto index =
            std::ranges::find(std::as_const(palette.inks), color.rgb(), &QColor::rgb) - palette.inks.cbegin();
        if (index == limits::inks) {
            leftOut.insert(color.rgb());
            continue;
        }
        if (index == palette.inkCount())
            palette.inks.append(color);
        if (const auto ink = static_cast<Ink>(index + 1); !palette.names.contains(ink))
            nameInk(palette, ink, name);
    }
    return static_cast<int>(leftOut.size());
}

} // namespace gridwright
