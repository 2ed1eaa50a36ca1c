#include "widgets/controls/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace gridwright {

namespace {

/// Qt renders `currentColor` as black, which vanishes on a dark palette.
class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color = tint(mode);
        const int side = std::min(size.width(), size.height());
        const QString key = QString("gridwright-%1-%2-%3").arg(m_name).arg(side).arg(color.rgba());
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), color);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QColor tint(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::WindowText);
        return mode == QIcon::Selected ? palette.color(QPalette::HighlightedText)
                                       : toneColor(m_tone, palette);
    }

    QString m_name;
    Tone m_tone;
};

} // namespace

QColor toneColor(Tone tone, const QPalette &palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Neutral:
        break;
    case Tone::Info:
        return QColor::fromRgb(dark ? 0x7db4f5 : 0x1f62b8);
    case Tone::Success:
        return QColor::fromRgb(dark ? 0x62cf8c : 0x17773f);
    case Tone::Warning:
        return QColor::fromRgb(dark ? 0xf0b452 : 0xa35c00);
    case Tone::Error:
        return QColor::fromRgb(dark ? 0xf58a82 : 0xbb2a22);
    }
    return palette.color(QPalette::WindowText);
}

QIcon icon(const QString &name, Tone tone)
{
    return QIcon(new TintedIconEngine(name, tone));
}

QIcon toneIcon(Tone tone)
{
    switch (tone) {
    case Tone::Neutral:
    case Tone::Info:
        break;
    case Tone::Success:
        return icon("success", tone);
    case Tone::Warning:
        return icon("warning", tone);
    case Tone::Error:
        return icon("error", tone);
    }
    return icon("info", tone);
}

QIcon colorIcon(const QColor &color)
{
    QPixmap square(32, 32);
    square.fill(Qt::gray);
    QPainter(&square).fillRect(square.rect().adjusted(2, 2, -2, -2), color);
    return square;
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor blended(const QColor &base, const QColor &top, double share)
{
    const auto mix = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {mix(base.red(), top.red()), mix(base.green(), top.green()), mix(base.blue(), top.blue())};
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace gridwright
