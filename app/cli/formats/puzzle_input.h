#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/nonogram/formats/puzzle_file.h"

#include <QJsonObject>

/// How every command reads puzzles.
namespace gridwright::cli {

/// `--from`, `--puzzle` and `--transpose`.
QList<QCommandLineOption> inputOptions();

/// The value of `--from`, and of `format` in JSON, for a photo or a screenshot of a nonogram.
constexpr QLatin1StringView pageFormatId("page");
/// The values of `--from`.
QStringList inputFormatIds();

/// What those options ask for.
struct InputChoice
{
    /// Which inputs are read as a photo or a screenshot of a nonogram.
    enum class Pages { None, WhereFound, All };

    std::optional<Format> format;
    std::optional<int> number; ///< From 1.
    bool transposes = false;
    Pages pages = Pages::WhereFound;
};

/// A Problem here is a usage error. `otherIds` are values of `--from` that the caller handles itself.
Result<InputChoice> inputChoice(const Arguments &arguments, const QStringList &otherIds = {});

struct InputPuzzle
{
    Puzzle puzzle;
    QString file;                             ///< As given.
    int number = 1;                           ///< From 1.
    bool ofSet = false;                       ///< Whether the file holds others too.
    std::shared_ptr<const PuzzleFile> source; ///< Null for a page or an imported image.
    int index = 0;                            ///< Among its puzzles.

    /// The start of a JSON record: `file` and `puzzle`.
    QJsonObject record() const;
    /// For people: the file, and the number if it is one of a set.
    QString label() const;
};

struct InputError
{
    Problem problem;
    std::optional<int> number; ///< Of the puzzle to blame, if the rest of its set could be read.
};

/// What one FILE gave.
struct Input
{
    QString file;
    std::vector<InputPuzzle> puzzles;
    Warnings warnings;
    /// Why the file, or some puzzles of its set, could not be read. Any of these is exit code 2.
    QList<InputError> errors;
    bool isPage = false; ///< Whether it was taken for a page, even a doubtful one.

    /// Tells the warnings and errors, and with `json` prints a record for each error.
    void report(Console &console, bool json) const;
    /// The warnings, then each puzzle and each error alone, in the order of the file.
    std::vector<Input> pieces() &&;
};

/// `bytes` is what Console::read() gave for `file`. Prints nothing, so it may run on any thread.
Input parseInput(const QString &file, const Result<QByteArray> &bytes, const InputChoice &choice);

} // namespace gridwright::cli
