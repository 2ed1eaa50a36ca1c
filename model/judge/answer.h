#pragma once

#include <QByteArrayList>

namespace gridwright {

/// The last `count` numbers of some output, in order, whatever stands around them. Fewer if it has no more.
QByteArrayList lastNumbers(const QByteArray &output, qsizetype count);

/// Whether the output ends in the expected numbers, with or without debug output.
bool endsInAnswer(const QByteArray &output, const QByteArray &expected);

/// Whether it holds more than an answer, right or wrong. Spacing does not matter.
bool hasDebugOutput(const QByteArray &output, const QByteArray &expected);

} // namespace gridwright
