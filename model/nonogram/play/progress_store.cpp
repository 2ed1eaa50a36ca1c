#include "model/nonogram/play/progress_store.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/nonogram/solver/positions.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentRun>

namespace gridwright {

namespace {

constexpr int version = 2;
const QLatin1String formatName("gridwright-progress");
constexpr QChar unmarkedLetter = u'?';
constexpr QChar crossLetter = u'.';

/// Stored progress is found by this, so it must never change.
QString keyOf(const Clues &clues)
{
    QByteArray text =
        QByteArray::number(clues.size().width()) + 'x' + QByteArray::number(clues.size().height());
    for (const Line line : allLines(clues.size())) {
        text += '/';
        for (const Run run : clues[line])
            text += QByteArray::number(run.length) + inkLetter(run.ink).toLatin1();
    }
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex());
}

QJsonArray rowsOf(const Marks &marks)
{
    QJsonArray rows;
    for (int row = 0; row < marks.height(); ++row) {
        QString text;
        for (const Mark mark : marks.row(row))
            text += mark == noMark ? unmarkedLetter : mark == crossMark ? crossLetter : inkLetter(mark);
        rows.append(text);
    }
    return rows;
}

std::optional<Marks> marksOf(const QJsonArray &rows, const Clues &clues)
{
    Marks marks(clues.size());
    if (rows.size() != marks.height())
        return std::nullopt;
    const QChar firstInk = inkLetter(1);
    const QChar lastInk = inkLetter(highestInk(clues));
    for (int row = 0; row < marks.height(); ++row) {
        const QString text = rows[row].toString();
        if (text.size() != marks.width())
            return std::nullopt;
        for (int column = 0; const QChar letter : text) {
            Mark &mark = marks[{row, column++}];
            if (letter == crossLetter)
                mark = crossMark;
            else if (letter >= firstInk && letter <= lastInk)
                mark = letter.unicode() - firstInk.unicode() + 1;
            else if (letter != unmarkedLetter)
                return std::nullopt;
        }
    }
    return marks;
}

/// The saves that may be under way, shared by all stores. Workers never touch it.
struct Backlog
{
    QFuture<Result<>> last;
    QHash<QString, std::pair<SavedProgress, QFuture<Result<>>>> newest; ///< By path.
};

Backlog &backlog()
{
    static Backlog only;
    return only;
}

} // namespace

ProgressStore ProgressStore::standard()
{
    return ProgressStore(dataFolder() + "/progress");
}

QString ProgressStore::pathFor(const Clues &clues) const
{
    return QDir(m_folder).filePath(keyOf(clues) + ".json");
}

Result<SavedProgress> ProgressStore::load(const Clues &clues) const
{
    const auto [progress, saving] = backlog().newest.value(pathFor(clues));
    if (!saving.isFinished())
        return progress;
    return read(clues);
}

QFuture<Result<>> ProgressStore::saveLater(const Clues &clues, const SavedProgress &progress,
                                           bool unlessMoved) const
{
    auto &[last, newest] = backlog();
    last = QtConcurrent::run([store = *this, clues, progress, unlessMoved,
                              earlier = std::make_shared<QFuture<Result<>>>(last)] {
        std::exchange(*earlier, {}).waitForFinished(); // Let go of, or each save would keep all before it.
        const Result<SavedProgress> stored = unlessMoved ? store.read(clues) : Problem{};
        return stored && stored->marks != progress.marks ? Result<>() : store.save(clues, progress);
    });
    newest.removeIf([](const auto &each) { return each.value().second.isFinished(); });
    if (!unlessMoved)
        newest.insert(pathFor(clues), {progress, last});
    return last;
}

void ProgressStore::finishSaving()
{
    backlog().last.waitForFinished();
}

Result<SavedProgress> ProgressStore::read(const Clues &clues) const
{
    const QString path = pathFor(clues);
    if (!QFile::exists(path))
        return SavedProgress{Marks(clues.size())};
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();

    const QJsonObject saved = QJsonDocument::fromJson(*bytes).object();
    if (saved["format"] != formatName || saved["version"].toInt() < 1)
        return Problem{Tr::tr("this is not a progress file")};
    if (saved["version"].toInt() > version)
        return Problem{Tr::tr("the file was written by a newer version of Gridwright")};
    auto marks = marksOf(saved["marks"].toArray(), clues);
    if (!marks)
        return Problem{Tr::tr("the marks do not fit the puzzle")};
    // Bounded, so that adding to them cannot overflow.
    const auto count = [&](const char *key, qint64 most) {
        return std::clamp<qint64>(saved[QLatin1String(key)].toInteger(), 0, most);
    };
    std::set<std::pair<Line, int>> ticks;
    const std::vector<Line> lines = allLines(clues.size());
    const QJsonArray ticked = saved["ticks"].toArray();
    for (const QJsonValue tick : ticked) {
        if (const int line = tick[0].toInt(-1); line >= 0 && line < std::ssize(lines))
            ticks.emplace(lines[line], tick[1].toInt());
    }
    return SavedProgress{std::move(*marks),
                         std::chrono::milliseconds(count("milliseconds", qint64{1} << 40)),
                         static_cast<int>(count("hints", 1 << 30)),
                         std::move(ticks),
                         marksOf(saved["firmMarks"].toArray(), clues),
                         marksOf(saved["hintedMarks"].toArray(), clues)};
}

Result<> ProgressStore::save(const Clues &clues, const SavedProgress &progress) const
{
    const QString path = pathFor(clues);
    if (!hasMarks(progress.marks) && progress.ticks.empty()) {
        if (QFile file(path); file.exists() && !file.remove())
            return Problem{Tr::tr("cannot remove the file: %1").arg(file.errorString())};
        return {};
    }
    // If this fails, writing tells why.
    QDir().mkpath(m_folder);
    QJsonObject saved{{"format", formatName},
                      {"version", version},
                      {"marks", rowsOf(progress.marks)},
                      {"milliseconds", static_cast<qint64>(progress.elapsed.count())},
                      {"hints", progress.hints}};
    QJsonArray ticks;
    for (const auto &[line, run] : progress.ticks)
        ticks.append(QJsonArray{line.index + (line.axis == Axis::Row ? 0 : clues.size().height()), run});
    if (!ticks.isEmpty())
        saved["ticks"] = ticks;
    if (progress.firmMarks)
        saved["firmMarks"] = rowsOf(*progress.firmMarks);
    if (progress.hintedMarks)
        saved["hintedMarks"] = rowsOf(*progress.hintedMarks);
    return writeFile(path, QJsonDocument(saved).toJson());
}

} // namespace gridwright
