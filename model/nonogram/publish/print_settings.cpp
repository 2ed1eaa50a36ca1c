#include "model/nonogram/publish/print_settings.h"

namespace gridwright {

PrintSettings PrintSettings::overlaidWith(const QJsonObject &stored) const
{
    PrintSettings result = *this;
    SheetOptions &options = result.sheets;
    for (const QPageSize::PageSizeId paper : sheetPapers) {
        if (stored["paper"] == QPageSize::key(paper))
            options.pageSize = QPageSize(paper);
    }
    if (const QString turned = stored["orientation"].toString();
        turned == u"portrait" || turned == u"landscape")
        options.orientation = turned == u"portrait" ? QPageLayout::Portrait : QPageLayout::Landscape;
    if (const int count = stored["perPage"].toInt(); count == 1 || count == 2 || count == 4 || count == 6)
        options.puzzlesPerPage = count;
    options.minimumCellMillimetres =
        std::clamp(stored["smallestCell"].toDouble(options.minimumCellMillimetres), 2.0, 15.0);
    options.solutions = stored["solutions"].toBool(options.solutions);
    options.blackAndWhite = stored["blackAndWhite"].toBool(options.blackAndWhite);
    result.difficulty = stored["difficulty"].toBool(difficulty);
    return result;
}

QJsonObject PrintSettings::storedIn(QJsonObject stored) const
{
    stored["paper"] = sheets.pageSize.key();
    stored["orientation"] = !sheets.orientation                           ? "auto"
                            : sheets.orientation == QPageLayout::Portrait ? "portrait"
                                                                          : "landscape";
    stored["perPage"] = sheets.puzzlesPerPage;
    stored["smallestCell"] = sheets.minimumCellMillimetres;
    stored["solutions"] = sheets.solutions;
    stored["blackAndWhite"] = sheets.blackAndWhite;
    stored["difficulty"] = difficulty;
    return stored;
}

} // namespace gridwright
