#pragma once

#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "tests/support/pictures.h"

namespace gridwright::test {

/// Such as "2 1/0 | 1/1/0/1": rows, then columns, with ink letters if there are several inks.
QString summary(const Puzzle &puzzle);

/// The first puzzle's picture as drawn() takes it, or else its summary(); for a refusal, "LINE: cause".
QString outcome(const Result<PuzzleFile> &file);
QString outcome(const QByteArray &bytes, const QString &path = {});

/// The first puzzle; a refusal ends the test program.
Puzzle puzzleIn(const QByteArray &bytes, const QString &path = {});

/// The colours of the inks, separated by spaces.
QString inksOf(const Puzzle &puzzle);

/// The columns of a table for checkReading(): `bytes`, the file's `path`, and `expected`.
void addReadingColumns();
void addReading(const char *name, const QByteArray &bytes, const QString &expected, const QString &path = {});
/// Compares the outcome() of a row; of a refusal, only its start, and a part after "…".
void checkReading();

} // namespace gridwright::test
