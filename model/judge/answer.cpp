#include "model/judge/answer.h"

#include <algorithm>

namespace gridwright {

bool sameTokens(const QByteArray &first, const QByteArray &second)
{
    return first.simplified() == second.simplified();
}

QByteArrayList lastNumbers(const QByteArray &output, qsizetype count)
{
    const auto isDigit = [&](qsizetype index) {
        return index >= 0 && output[index] >= '0' && output[index] <= '9';
    };
    QByteArrayList numbers;
    for (qsizetype end = output.size(); end > 0 && numbers.size() < count; --end) {
        if (!isDigit(end - 1))
            continue;
        // "16.0" is one number, and a wrong one.
        qsizetype start = end - 1;
        while (isDigit(start - 1) || (isDigit(start - 2) && output[start - 1] == '.'))
            --start;
        if (start > 0 && output[start - 1] == '-')
            --start;
        numbers.prepend(output.sliced(start, end - start));
        end = start + 1;
    }
    return numbers;
}

bool endsInAnswer(const QByteArray &output, const QByteArray &expected)
{
    const QByteArrayList wanted = expected.simplified().split(' ');
    return lastNumbers(output, wanted.size()) == wanted;
}

} // namespace gridwright
