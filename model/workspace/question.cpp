#include "model/workspace/question.h"

#include "model/base/tr.h"

namespace gridwright {

QString truncatedList(const QStringList &lines, int most)
{
    QStringList shown = lines.mid(0, most);
    if (const int more = static_cast<int>(lines.size()) - most; more > 0)
        shown << Tr::tr("…and %n more.", nullptr, more);
    return shown.join(u'\n');
}

} // namespace gridwright
