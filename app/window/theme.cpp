#include "app/window/theme.h"

#include "app/window/flat_style.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/preferences.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace gridwright {

namespace {

const Preference<QString> themeId{"view/theme"};
constexpr std::array themeIds{"system", "light", "dark"};

struct Colors
{
    QRgb window;
    QRgb base;
    QRgb button;
    QRgb text;
    QRgb accent;
};

constexpr Colors light{0xf2f3f5, 0xffffff, 0xffffff, 0x1c2026, 0x2a6fd6};
constexpr Colors dark{0x2b2e33, 0x1e2024, 0x3a3e45, 0xe7e9ec, 0x3271d6};

QPalette paletteOf(const Colors &colors)
{
    const QColor window = QColor::fromRgb(colors.window);
    const QColor base = QColor::fromRgb(colors.base);
    const QColor text = QColor::fromRgb(colors.text);
    QPalette palette(QColor::fromRgb(colors.button), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blended(window, text, 0.4));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, blended(base, text, 0.04));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Mid, blended(window, text, 0.18));
    palette.setColor(QPalette::PlaceholderText, blended(window, text, 0.66));
    palette.setColor(QPalette::Highlight, QColor::fromRgb(colors.accent));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, toneColor(Tone::Info, palette));
    return palette;
}

void setColors(Theme theme)
{
#if defined(Q_OS_WIN) && QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Windows derives links and stripes from an accent that may be black. High contrast has no scheme, and
    // stays.
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
        theme == Theme::System && scheme != Qt::ColorScheme::Unknown)
        theme = scheme == Qt::ColorScheme::Dark ? Theme::Dark : Theme::Light;
#endif
    QApplication::setPalette(QPalette());
    // A desktop without colours of its own leaves Fusion's, whose quiet text is hard to read.
    const bool bare = QApplication::palette().window().color() == QColor(0xef, 0xef, 0xef);
    if (theme != Theme::System || bare)
        QApplication::setPalette(paletteOf(theme == Theme::Dark ? dark : light));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace

Theme savedTheme()
{
    const auto found = std::ranges::find(themeIds, themeId.value());
    return found == themeIds.end() ? Theme::System : static_cast<Theme>(found - themeIds.begin());
}

void saveTheme(Theme theme)
{
    themeId.set(themeIds.at(static_cast<std::size_t>(theme)));
}

void applyTheme(Theme theme)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // For the title bar, which the system draws.
    constexpr std::array schemes{Qt::ColorScheme::Unknown, Qt::ColorScheme::Light, Qt::ColorScheme::Dark};
    QApplication::styleHints()->setColorScheme(schemes.at(static_cast<std::size_t>(theme)));
#endif
    if (!dynamic_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    setColors(theme);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    static QMetaObject::Connection following;
    QObject::disconnect(following);
    following = QObject::connect(
        QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, [theme] { setColors(theme); },
        Qt::QueuedConnection);
#endif
}

} // namespace gridwright
