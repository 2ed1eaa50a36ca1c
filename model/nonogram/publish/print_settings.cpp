#include "model/nonogram/publish/print_settings.h"

namespace gridwright {

namespace {

constexpr std::array storedSwitches{std::pair("solutions", &SheetOptions::solutions),
                                    std::pair("blackAndWhite", &SheetOptions::blackAndWhite),
                                    std::pair("difficulty", &SheetOptions::showsDifficulty),
                                    std::pair("book", &SheetOptions::book),
                                    std::pair("titles", &SheetOptions::titlesAbovePuzzles),
                                    std::pair("hideTitles", &SheetOptions::hidesTitles),
                                    std::pair("cream", &SheetOptions::creamPaper)};
constexpr std::array storedTexts{
    std::pair("typeface", &SheetOptions::typeface),     std::pair("language", &SheetOptions::language),
    std::pair("imprint", &SheetOptions::imprint),       std::pair("subtitle", &SheetOptions::subtitle),
    std::pair("dedication", &SheetOptions::dedication), std::pair("frontPages", &SheetOptions::frontPages),
    std::pair("backPages", &SheetOptions::backPages)};

template <typename Choice>
void takeChoice(const QJsonValue &stored, const QStringList &ids, Choice &choice)
{
    if (const qsizetype index = ids.indexOf(stored.toString()); index >= 0)
        choice = static_cast<Choice>(index);
}

} // namespace

SheetOptions overlaid(SheetOptions options, const QJsonObject &stored)
{
    options.pageSize = paperNamed(stored["paper"].toString()).value_or(options.pageSize);
    if (const QString turned = stored["orientation"].toString();
        turned == u"portrait" || turned == u"landscape")
        options.orientation = turned == u"portrait" ? QPageLayout::Portrait : QPageLayout::Landscape;
    if (const int count = stored["perPage"].toInt(-1);
        count == 0 || count == 1 || count == 2 || count == 4 || count == 6)
        options.puzzlesPerPage = count;
    options.minimumCellMillimetres =
        std::clamp(stored["smallestCell"].toDouble(options.minimumCellMillimetres), 2.0, 15.0);
    takeChoice(stored["sections"], sectionIds(), options.sections);
    takeChoice(stored["printer"], printerIds(), options.printer);
    takeChoice(stored["coverDesign"], coverDesignIds(), options.cover.design);
    options.cover.puzzle = std::max(0, stored["coverPuzzle"].toInt(options.cover.puzzle));
    if (const QColor color = QColor::fromString(stored["coverColour"].toString()); color.isValid())
        options.cover.color = color.rgb();
    options.cover.blurb = stored["blurb"].toString(options.cover.blurb);
    for (const auto &[key, member] : storedSwitches)
        options.*member = stored[QLatin1String(key)].toBool(options.*member);
    for (const auto &[key, member] : storedTexts)
        options.*member = stored[QLatin1String(key)].toString(options.*member);
    return options;
}

SheetOptions savedOptions(const SetInfo &set, SheetOptions options)
{
    options.title = set.title;
    options.author = set.author;
    options.copyright = set.copyright;
    options.cover.image = set.coverImage;
    return overlaid(options, set.print);
}

SetInfo withOptions(const SetInfo &set, const SheetOptions &options)
{
    QJsonObject stored = set.print;
    stored["paper"] = nameOfPaper(options.pageSize);
    stored["orientation"] = !options.orientation                           ? "auto"
                            : options.orientation == QPageLayout::Portrait ? "portrait"
                                                                           : "landscape";
    stored["perPage"] = options.puzzlesPerPage;
    stored["smallestCell"] = options.minimumCellMillimetres;
    stored["sections"] = sectionIds().at(static_cast<int>(options.sections));
    stored["printer"] = printerIds().at(static_cast<int>(options.printer));
    stored["coverDesign"] = coverDesignIds().at(static_cast<int>(options.cover.design));
    stored["coverPuzzle"] = options.cover.puzzle;
    stored["coverColour"] = options.cover.color.name();
    stored["blurb"] = options.cover.blurb;
    for (const auto &[key, member] : storedSwitches)
        stored[QLatin1String(key)] = options.*member;
    for (const auto &[key, member] : storedTexts)
        stored[QLatin1String(key)] = options.*member;
    return {options.title, options.author, options.copyright, stored, options.cover.image};
}

} // namespace gridwright
