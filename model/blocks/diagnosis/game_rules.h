#pragma once

#include "model/blocks/rules/board.h"

#include <QStringList>

namespace gridwright {

struct GameRule
{
    QString id;                ///< Part of the command line's contract.
    QStringList mistakes;      ///< The ids of the known mistakes that break it.
    std::vector<Board> boards; ///< Tiny ones that depend on it.
};

std::vector<GameRule> gameRules();

} // namespace gridwright
