#include "widgets/nonogram/publish/print_preferences.h"

#include "widgets/controls/preferences.h"

namespace gridwright {

namespace {

// What depends on the user's printer and eyes.
const Preference<QString> paperKey{"print/paper"};
constexpr Preference<double> smallestCell{"print/smallestCellMillimetres", usualMinimumCellMillimetres};
constexpr Preference<bool> blackAndWhite{"print/blackAndWhite", false};

} // namespace

SheetOptions printSettingsOf(const CollectionDocument &collection)
{
    const QJsonObject last{{"paper", paperKey.value()},
                           {"smallestCell", smallestCell.value()},
                           {"blackAndWhite", blackAndWhite.value()}};
    return savedOptions(collection.info(), overlaid({}, last));
}

void rememberPrintSettings(const SheetOptions &settings)
{
    // A book's trim is not what is in the printer.
    if (settings.book)
        return;
    paperKey.set(nameOfPaper(settings.pageSize));
    smallestCell.set(settings.minimumCellMillimetres);
    blackAndWhite.set(settings.blackAndWhite);
}

} // namespace gridwright
