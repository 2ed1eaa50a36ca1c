#include "app/window/file_router.h"

#include "model/base/text_lines.h"
#include "model/blocks/rules/board_text.h"
#include "model/nonogram/formats/reading.h"
#include "widgets/controls/controls.h"
#include "widgets/nonogram/nonogram_tab.h"
#include "widgets/shell/banner.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace gridwright {

namespace {

bool holdsBoard(const Source &source)
{
    constexpr qsizetype enough = 1 << 19; // The first lines decide, and one may hold a whole board.
    if (!looksLikeBoard(decodeText(source.bytes.left(enough))))
        return false;
    // A square picture of zeros and ones looks like one too. What is neither gets the board's error.
    return readBoard(source.bytes) || !readingsOf(source.bytes, source.location.path);
}

/// What became of a list of files.
struct Batch
{
    struct Entry
    {
        Source source;
        bool isBoard = false;
    };

    QList<Entry> taken; ///< At most one of each kind.
    QStringList unreadable;
    QStringList surplus;
};

Batch readBatch(const QStringList &paths, const Stop &stop)
{
    Batch batch;
    for (const QString &path : paths) {
        if (stop.cancelled())
            break;
        Result<Source> source = Source::read(path);
        if (!source) {
            batch.unreadable.append(source.error().describe(QDir::toNativeSeparators(path)));
            continue;
        }
        const bool isBoard = holdsBoard(*source);
        if (std::ranges::count(batch.taken, isBoard, &Batch::Entry::isBoard) > 0)
            batch.surplus.append(source->location.name);
        else
            batch.taken.append({*std::move(source), isBoard});
    }
    return batch;
}

QByteArray encodedImage(const QMimeData &data)
{
    for (const char *type : {"image/png", "image/jpeg"}) {
        if (data.hasFormat(type))
            return data.data(type);
    }
    return {};
}

QStringList localPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

FileRouter::FileRouter(NonogramTab &puzzles, EditorTab &boards, QObject *parent)
    : QObject(parent), m_puzzles(puzzles), m_boards(boards)
{}

void FileRouter::openFiles(const QStringList &paths, EditorTab &current, const Idle &idle)
{
    const auto deliver = [this, &current, idle](const Batch &batch) {
        QList<EditorTab *> busy;
        for (const Batch::Entry &entry : batch.taken) {
            EditorTab *tab = entry.isBoard ? &m_boards : &m_puzzles;
            if (busy.isEmpty())
                emit routed(tab);
            busy.append(tab);
            tab->load(entry.source);
        }
        if (busy.isEmpty() && batch.unreadable.size() == 1) {
            busy.append(&current);
            current.banner().showMessage(Tone::Error, batch.unreadable.first());
        } else if (!batch.unreadable.isEmpty() || !batch.surplus.isEmpty()) {
            QStringList parts;
            if (!batch.unreadable.isEmpty())
                parts << firstFew(batch.unreadable);
            if (!batch.surplus.isEmpty())
                parts << tr("Each tab holds one file, so these were left:") << firstFew(batch.surplus);
            ask(&current, tr("Not every file was opened."), parts.join(u'\n'),
                {{tr("OK"), {}, QMessageBox::RejectRole}});
        }
        for (EditorTab *tab : {static_cast<EditorTab *>(&m_puzzles), &m_boards}) {
            if (idle && !busy.contains(tab))
                idle(*tab);
        }
    };
    current.fileReader().start(
        [paths](const JobRunner::Context &context) { return readBatch(paths, context.stop); }, deliver);
}

bool FileRouter::canOpen(const QMimeData &data)
{
    return data.hasUrls() || data.hasImage() || data.hasText();
}

void FileRouter::open(const QMimeData &data, EditorTab &current)
{
    // Spreadsheets offer a picture of the cells beside their text, and browsers an address beside an image.
    const bool hasTable = data.hasText() && data.text().trimmed().contains(u'\n');
    if (const QStringList paths = localPaths(data); !paths.isEmpty()) {
        openFiles(paths, current);
    } else if (data.hasImage() && !hasTable) {
        emit routed(&m_puzzles);
        // Undecoded where possible, so that a large photo is decoded in the background.
        if (const QByteArray encoded = encodedImage(data); !encoded.isEmpty())
            m_puzzles.load({Source::Origin::Clipboard, {}, encoded});
        else
            m_puzzles.importImage(qvariant_cast<QImage>(data.imageData()));
    } else if (data.hasText()) {
        const Source source{Source::Origin::Clipboard, {}, data.text().toUtf8()};
        current.fileReader().start([source](const JobRunner::Context &) { return holdsBoard(source); },
                                   [this, source](bool isBoard) {
                                       EditorTab &tab = isBoard ? m_boards : m_puzzles;
                                       emit routed(&tab);
                                       tab.load(source);
                                   });
    }
}

} // namespace gridwright
