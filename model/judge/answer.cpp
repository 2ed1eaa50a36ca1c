#include "model/judge/answer.h"

namespace gridwright {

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

std::optional<qint64> scoreIn(const QByteArray &output)
{
    bool isScore = false;
    const qint64 score = lastNumbers(output, 1).value(0).toLongLong(&isScore);
    return isScore ? std::optional(score) : std::nullopt;
}

bool endsInAnswer(const QByteArray &output, const QByteArray &expected)
{
    const QByteArrayList wanted = expected.simplified().split(' ');
    return lastNumbers(output, wanted.size()) == wanted;
}

bool hasDebugOutput(const QByteArray &output, const QByteArray &expected)
{
    // A wrong answer of many numbers may simply have too many.
    const qsizetype wanted = expected.simplified().count(' ') + 1;
    const bool isCounted = wanted == 1 || endsInAnswer(output, expected);
    return lastNumbers(output, isCounted ? wanted : output.size()).join(' ') != output.simplified();
}

} // namespace gridwright
