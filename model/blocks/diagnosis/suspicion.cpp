#include "model/blocks/diagnosis/suspicion.h"

#include "model/base/tr.h"

namespace gridwright {

bool isUnexplained(const JudgeFailure &failure, const Suspicion &suspicion)
{
    bool isScore = false;
    failure.run.output.trimmed().toLongLong(&isScore);
    return suspicion.fit != SuspectFit::NotSought && isScore
           && (suspicion.suspects.empty() || suspicion.fit == SuspectFit::SmallBoards);
}

QString suspectsHeadline(const JudgeFailure &failure, const Suspicion &suspicion)
{
    if (const QByteArrayList words = failure.run.output.simplified().split(' '); words.size() > 1) {
        return words.last() == failure.expected.trimmed().toLatin1()
                   ? Tr::tr(
                         "The last number is right. Remove the other output, or send it to standard error.")
                   : Tr::tr("The program must print the score alone. Remove the other output, or send it to "
                            "standard error.");
    }
    if (suspicion.fit == SuspectFit::NotSought)
        return {};
    if (suspicion.suspects.empty())
        return Tr::tr("No single known mistake fits the program’s answers on all boards tried.");
    if (suspicion.fit == SuspectFit::SmallBoards) {
        return Tr::tr(
            "The answers fit %n known mistake(s) on small boards only. So the program has a second mistake, "
            "or one that merely looks alike.",
            nullptr, static_cast<int>(suspicion.suspects.size()));
    }
    return Tr::tr("The program’s answers on all boards tried fit %n known mistake(s).", nullptr,
                  static_cast<int>(suspicion.suspects.size()));
}

} // namespace gridwright
