#include "model/judge/recording.h"

#include <QList>

#include <cmath>

namespace gridwright {

Recording parseRecording(const QByteArray &text, const std::vector<std::vector<int>> *blocks)
{
    Recording recording;
    // A program that is killed may leave half a line.
    for (const QByteArray &line : text.first(text.lastIndexOf('\n') + 1).split('\n')) {
        const QByteArrayList words = line.trimmed().split(' ');
        bool isNumber = false;
        if (const int number = words.first().toInt(&isNumber); isNumber && !blocks) {
            recording.lines.push_back(number);
        } else if (isNumber && number >= 0 && number < std::ssize(*blocks)) {
            std::ranges::copy((*blocks)[number], std::back_inserter(recording.lines));
        } else if (words.first() == "=" && words.size() > 2) {
            const auto side = static_cast<int>(std::sqrt(words.size() - 2));
            Grid<int> cells({side, side});
            std::transform(words.begin() + 2, words.begin() + 2 + std::ssize(cells.values()),
                           cells.values().begin(), [](const QByteArray &word) { return word.toInt(); });
            recording.variables[words[1]].push_back({recording.lines.size(), std::move(cells)});
        } else if (words.first() == "!") {
            recording.isCutShort = true;
        }
    }
    return recording;
}

} // namespace gridwright
