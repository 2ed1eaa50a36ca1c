#pragma once

#include <QByteArrayList>

#include <optional>

namespace gridwright {

/// The last `count` numbers of some output, in order, whatever stands around them. Fewer if it has no more.
QByteArrayList lastNumbers(const QByteArray &output, qsizetype count);

/// The last number, if it is a whole one.
std::optional<qint64> scoreIn(const QByteArray &output);

/// Whether the output ends in the expected numbers, with or without debug output.
bool endsInAnswer(const QByteArray &output, const QByteArray &expected);

/// Whether it holds more than an answer, right or wrong. Spacing does not matter.
bool hasDebugOutput(const QByteArray &output, const QByteArray &expected);

} // namespace gridwright
