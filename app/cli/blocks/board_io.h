#pragma once

#include "app/cli/command.h"
#include "model/blocks/diagnosis/diagnosis.h"

#include <QJsonArray>

/// What the block commands have in common.
namespace gridwright::cli {

/// Reads a board and tells its warnings; or tells why it cannot be read, and gives nothing.
std::optional<Board> loadBoard(const QString &file, Console &console, bool json);

/// The value of `--seed`.
Result<std::uint64_t> seedValue(const Arguments &arguments);

/// Those that are a single mistake.
QJsonArray mistakesJson(const std::vector<Suspect> &suspects);
QJsonArray diagnosesJson(const std::vector<Suspect> &suspects);
void printSuspects(const std::vector<Suspect> &suspects, Console &console);

} // namespace gridwright::cli
