#include "model/nonogram/formats/colors.h"

#include "model/base/text_lines.h"
#include "model/base/tr.h"

#include <QImage>
#include <QRegularExpression>

#include <array>

namespace gridwright::formats {

std::optional<QColor> parseHexColor(QStringView text)
{
    if (text.startsWith(u'#'))
        text = text.sliced(1);
    if (text.size() % 3 != 0)
        return std::nullopt;
    const QColor color = QColor::fromString(u'#' + text.toString());
    return color.isValid() ? std::optional(QColor(color.rgb())) : std::nullopt;
}

std::optional<QColor> parseX11Color(QStringView text)
{
    if (text.startsWith(u'#'))
        return parseHexColor(text);

    static const QRegularExpression plainName("\\A[a-z][a-z0-9]{2,30}\\z");
    const QString name = text.toString().toLower().remove(u' ');
    if (!plainName.match(name).hasMatch() || name == u"none" || name == u"transparent")
        return std::nullopt;

    // Qt's table of X11 names is open only to its XPM reader, which gives black for an unknown one.
    const QByteArray definition = "x c " + name.toLatin1();
    const std::array<const char *, 3> xpm{"1 1 1 1", definition.constData(), "x"};
    const QImage pixel(xpm.data());
    if (!pixel.isNull() && (pixel.pixelColor(0, 0) != Qt::black || name == u"gray0" || name == u"grey0"))
        return QColor(pixel.pixel(0, 0));
    const QColor webColor = QColor::fromString(name);
    return webColor.isValid() ? std::optional(webColor) : std::nullopt;
}

Problem notAnX11Color(QStringView text, int line)
{
    return {Tr::tr("found “%1”; expected #RRGGBB or an X11 colour").arg(excerpt(text)), line};
}

std::optional<std::pair<Ink, QColor>> parseInkDefinition(QStringView line)
{
    static const QRegularExpression definition(
        R"(\A[a-zA-Z]\s*[=:]\s*(?:\((\d{1,3}), *(\d{1,3}), *(\d{1,3})\)|[("']?((#?\w+)(?: \w+)?)))");
    const QRegularExpressionMatch match = definition.match(line.left(100).toString());
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](int group) { return std::min(match.capturedView(group).toInt(), 255); };
    std::optional<QColor> color =
        match.hasCaptured(1) ? QColor(part(1), part(2), part(3)) : parseX11Color(match.capturedView(4));
    if (!color) // The second word is a remark, and no part of a name such as "light blue".
        color = parseX11Color(match.capturedView(5));
    const auto ink = static_cast<Ink>(line.front().toLower().unicode() - u'a' + 1);
    return color ? std::optional(std::pair(ink, *color)) : std::nullopt;
}

QColor defaultInkColor(int index)
{
    constexpr int goldenAngle = 137;
    if (index == 0)
        return Qt::black;
    return QColor::fromHsv((index - 1) * goldenAngle % 360, 220, 230 - index % 3 * 45).rgb();
}

} // namespace gridwright::formats
