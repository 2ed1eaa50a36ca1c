#pragma once

#include "app/cli/console.h"
#include "model/problems/problems.h"

#include <QJsonObject>

namespace gridwright::cli {

QJsonObject judgementJson(const Judgement &judgement);
void printJudgement(const Judgement &judgement, Console &console);
/// For a list of many programs.
QString judgementLine(const Judgement &judgement);

} // namespace gridwright::cli
