#include "app/cli/blocks/board_io.h"

#include "model/base/tr.h"
#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/engine/expected_score.h"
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
    console.warn(file, warningsWithScoreCheck(*loaded));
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

QJsonArray mistakesJson(const std::vector<Suspect> &suspects)
{
    QJsonArray records;
    for (const auto &[combination, divergence] : suspects) {
        if (combination.mistakes.size() == 1)
            records +=
                QJsonObject{{"id", combination.ids().first()}, {"firstDifferentStep", divergence.step + 1}};
    }
    return records;
}

QJsonArray diagnosesJson(const std::vector<Suspect> &suspects)
{
    QJsonArray lists;
    for (const Suspect &suspect : suspects)
        lists.append(QJsonArray::fromStringList(suspect.combination.ids()));
    return lists;
}

void printSuspects(const std::vector<Suspect> &suspects, Console &console)
{
    for (const Suspect &suspect : suspects) {
        console.printLine(&suspect == suspects.data() ? QString() : u'\n' + Tr::tr("Or:"));
        for (const KnownMistake mistake : suspect.combination.mistakes)
            console.print(
                QStringLiteral("%1: %2\n  %3\n").arg(mistake.id(), mistake.title(), mistake.explanation()));
        console.printLine(divergenceText(suspect.divergence));
    }
}

} // namespace gridwright::cli
