#include "app/cli/blocks/board_io.h"

#include "model/base/tr.h"
#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/rules/board_text.h"

#include <QJsonObject>

#include <limits>

namespace gridwright::cli {

std::optional<Board> loadBoard(const QString &file, Console &console, bool json)
{
    const auto bytes = console.read(file, limits::fileBytes);
    const auto loaded = bytes ? readBoard(*bytes) : bytes.error();
    if (!loaded) {
        console.reportError(file, loaded.error(), json);
        return std::nullopt;
    }
    console.warn(file, loaded->warnings);
    return loaded->board;
}

Result<std::uint64_t> seedValue(const Arguments &arguments)
{
    bool ok = false;
    const std::uint64_t seed = arguments.text("seed").toULongLong(&ok);
    if (ok)
        return seed;
    return arguments.badValue(
        "seed", Tr::tr("a whole number from %1 to %2").arg(0).arg(std::numeric_limits<quint64>::max()));
}

QJsonArray suspectsJson(const std::vector<Suspect> &suspects)
{
    QJsonArray records;
    for (const auto &[mistake, divergence] : suspects)
        records += QJsonObject{{"id", mistakeId(mistake)}, {"firstDifferentStep", divergence.step + 1}};
    return records;
}

void printSuspects(const std::vector<Suspect> &suspects, Console &console)
{
    for (const auto &[mistake, divergence] : suspects) {
        console.print(QStringLiteral("\n%1: %2\n  %3\n  %4\n")
                          .arg(mistakeId(mistake), mistakeTitle(mistake), mistakeExplanation(mistake),
                               divergenceText(divergence)));
    }
}

} // namespace gridwright::cli
