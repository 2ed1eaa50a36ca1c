#pragma once

#include <QByteArrayList>

namespace gridwright {

/// Answers are compared by tokens, so spacing does not matter.
bool sameTokens(const QByteArray &first, const QByteArray &second);

/// The last `count` numbers of some output, in order, whatever stands around them. Fewer if it has no more.
QByteArrayList lastNumbers(const QByteArray &output, qsizetype count);

/// Whether the output ends in the expected numbers, with or without debug output.
bool endsInAnswer(const QByteArray &output, const QByteArray &expected);

} // namespace gridwright
