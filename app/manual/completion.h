#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

/// A bash script that completes commands, their options, and the options' choices.
QString bashCompletion(const QList<Command> &commands);

} // namespace gridwright::cli
