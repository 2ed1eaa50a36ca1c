#include "model/nonogram/publish/print_settings.h"

namespace gridwright {

namespace {

constexpr std::array storedSwitches{std::pair("solutions", &SheetOptions::solutions),
                                    std::pair("blackAndWhite", &SheetOptions::blackAndWhite),
                                    std::pair("difficulty", &SheetOptions::showsDifficulty),
                                    std::pair("book", &SheetOptions::book),
                                    std::pair("titles", &SheetOptions::titlesAbovePuzzles)};
constexpr std::array storedTexts{std::pair("typeface", &SheetOptions::typeface),
                                 std::pair("language", &SheetOptions::language),
                                 std::pair("imprint", &SheetOptions::imprint)};

} // namespace

SheetOptions overlaid(SheetOptions options, const QJsonObject &stored)
{
    options.pageSize = paperNamed(stored["paper"].toString()).value_or(options.pageSize);
    if (const QString turned = stored["orientation"].toString();
        turned == u"portrait" || turned == u"landscape")
        options.orientation = turned == u"portrait" ? QPageLayout::Portrait : QPageLayout::Landscape;
    if (const int count = stored["perPage"].toInt(); count == 1 || count == 2 || count == 4 || count == 6)
        options.puzzlesPerPage = count;
    options.minimumCellMillimetres =
        std::clamp(stored["smallestCell"].toDouble(options.minimumCellMillimetres), 2.0, 15.0);
    if (const qsizetype sections = sectionIds().indexOf(stored["sections"].toString()); sections >= 0)
        options.sections = static_cast<SheetOptions::Sections>(sections);
    for (const auto &[key, member] : storedSwitches)
        options.*member = stored[QLatin1String(key)].toBool(options.*member);
    for (const auto &[key, member] : storedTexts)
        options.*member = stored[QLatin1String(key)].toString(options.*member);
    return options;
}

QJsonObject storedIn(QJsonObject stored, const SheetOptions &options)
{
    stored["paper"] = nameOfPaper(options.pageSize);
    stored["orientation"] = !options.orientation                           ? "auto"
                            : options.orientation == QPageLayout::Portrait ? "portrait"
                                                                           : "landscape";
    stored["perPage"] = options.puzzlesPerPage;
    stored["smallestCell"] = options.minimumCellMillimetres;
    stored["sections"] = sectionIds().at(static_cast<int>(options.sections));
    for (const auto &[key, member] : storedSwitches)
        stored[QLatin1String(key)] = options.*member;
    for (const auto &[key, member] : storedTexts)
        stored[QLatin1String(key)] = options.*member;
    return stored;
}

} // namespace gridwright
