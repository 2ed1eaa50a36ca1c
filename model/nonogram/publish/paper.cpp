#include "model/nonogram/publish/paper.h"

#include <QLocale>
#include <QRegularExpression>

namespace gridwright {

namespace {

constexpr std::array namedPapers{QPageSize::A4, QPageSize::Letter, QPageSize::A3,
                                 QPageSize::A5, QPageSize::Legal,  QPageSize::B5};

} // namespace

QStringList usualPapers()
{
    QStringList names;
    for (const QPageSize::PageSizeId paper : namedPapers)
        names << QPageSize::key(paper);
    return names << "6x9in" << "7x10in" << "8x10in" << "8.5x11in";
}

QStringList usualTrims()
{
    return {"6x9in", "7x10in", "8.5x11in", "A5", "A4"};
}

std::optional<QPageSize> paperNamed(const QString &name)
{
    static const QHash<QString, QString> trims{{"pocket", "4.25x6.875in"}, {"digest", "5.5x8.5in"},
                                               {"trade", "6x9in"},         {"royal", "6.14x9.21in"},
                                               {"executive", "7x10in"},    {"b5", "176x250mm"}};
    static const QRegularExpression form(R"(\A(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(in|mm)\z)");
    const QString plain = name.toLower().remove(u' ');
    for (const QPageSize::PageSizeId paper : namedPapers) {
        if (plain == QPageSize::key(paper).toLower())
            return QPageSize(paper);
    }
    const QRegularExpressionMatch match = form.match(trims.value(plain, plain));
    const QSizeF size(match.capturedView(1).toDouble(), match.capturedView(2).toDouble());
    const bool isInches = match.capturedView(3) == u"in";
    const QSizeF inches = isInches ? size : size / 25.4;
    if (std::min(inches.width(), inches.height()) < 3 || std::max(inches.width(), inches.height()) > 48)
        return std::nullopt;
    return QPageSize(size, isInches ? QPageSize::Inch : QPageSize::Millimeter, match.captured(),
                     QPageSize::ExactMatch);
}

QString nameOfPaper(const QPageSize &paper)
{
    return paperNamed(paper.name()) ? paper.name() : paper.key();
}

QPageSize localPageSize()
{
    constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,
                                         QLocale::Chile,        QLocale::Colombia,  QLocale::Venezuela,
                                         QLocale::CostaRica,    QLocale::Guatemala, QLocale::Philippines};
    const bool letter = std::ranges::count(letterCountries, QLocale::system().territory()) > 0;
    return QPageSize(letter ? QPageSize::Letter : QPageSize::A4);
}

} // namespace gridwright
