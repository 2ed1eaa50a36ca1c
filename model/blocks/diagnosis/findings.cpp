#include "model/blocks/diagnosis/findings.h"

#include "model/base/tr.h"
#include "model/blocks/diagnosis/game_rules.h"

namespace gridwright {

QString Findings::headline() const
{
    if (!suspects.empty()) {
        return Tr::tr("The program’s answers on all boards tried fit %n known mistake(s).", nullptr,
                      static_cast<int>(suspects.front().combination.mistakes.size()));
    }
    return besides ? Tr::tr("Its scores on the boards that it does finish also match a known mistake: %1.")
                         .arg(besides->title())
                   : QString();
}

QStringList Findings::brokenRules() const
{
    const QStringList mistakes =
        isConfirmed && suspects.size() == 1 ? suspects.front().combination.ids() : QStringList();
    QStringList broken;
    for (const GameRule &rule : gameRules()) {
        if ((game && game->brokenRule == rule.id)
            || std::ranges::any_of(mistakes, [&](const QString &id) { return rule.mistakes.contains(id); }))
            broken << rule.id;
    }
    return broken;
}

} // namespace gridwright
