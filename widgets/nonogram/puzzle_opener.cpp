#include "widgets/nonogram/puzzle_opener.h"

#include "model/grid/size_text.h"
#include "model/nonogram/imaging/source_image.h"
#include "widgets/controls/controls.h"
#include "widgets/nonogram/import/import_dialog.h"
#include "widgets/nonogram/publish/puzzle_chooser.h"
#include "widgets/shell/editor_tab.h"

#include <QFileInfo>

namespace gridwright {

PuzzleOpener::PuzzleOpener(EditorTab &tab) : QObject(&tab), m_tab(tab) {}

void PuzzleOpener::openFile(const QString &path, PuzzleMode mode)
{
    m_tab.readFile(path, [this, mode](const Source &source) { open(source, {mode}); });
}

void PuzzleOpener::open(const Source &source, Request request)
{
    if (source.origin == Source::Origin::Recovery) {
        recover(source);
        return;
    }
    m_tab.parser().start(
        [source](const JobRunner::Context &) { return readingsOf(source.bytes, source.location.path); },
        [this, source, request](Result<Readings> readings) {
            const QString &name = source.location.name;
            if (readings)
                chooseReading(source, *std::move(readings), request);
            else if (isImage(source.bytes, name))
                importSource(source);
            else
                m_tab.showProblem(name, readings.error());
        });
}

void PuzzleOpener::importFile(const QString &path)
{
    m_tab.readFile(path, [this](const Source &source) { importSource(source); });
}

void PuzzleOpener::importSource(const Source &source)
{
    const QString &name = source.location.name;
    runImport(new ImportDialog(source.bytes, name, &m_tab), QFileInfo(name).completeBaseName());
}

void PuzzleOpener::importImage(const QImage &image)
{
    runImport(new ImportDialog(image, &m_tab), {});
}

void PuzzleOpener::recover(const Source &source)
{
    m_tab.parser().start([source](const JobRunner::Context &) { return readHousedPuzzle(source.bytes); },
                         [this, source](Result<HousedPuzzle> housed) {
                             if (housed)
                                 emit opened({source, *std::move(housed)});
                             else
                                 m_tab.showProblem(source.location.name, housed.error());
                         });
}

void PuzzleOpener::chooseReading(const Source &source, Readings readings, Request request)
{
    QList<Choice> choices;
    for (PuzzleFile &reading : readings) {
        const auto file = std::make_shared<const PuzzleFile>(std::move(reading));
        const QSize size = file->puzzles.front().size();
        choices.append({QString("%1, %2").arg(withoutMnemonic(formatInfo(file->format).name), sizeText(size)),
                        [this, source, file, request] { choosePuzzle(source, file, request); }});
    }
    if (choices.size() == 1)
        choices.first().then();
    else
        ask(&m_tab, tr("This could be a puzzle in more than one format."), tr("Which is it?"), choices);
}

void PuzzleOpener::choosePuzzle(const Source &source, const std::shared_ptr<const PuzzleFile> &file,
                                Request request)
{
    const auto take = [this, source, file, request](int index) {
        Opened result{source, {file->puzzles[index]}, file->warnings, {}, {request.mode, index}};
        if (source.origin == Source::Origin::File && formatInfo(file->format).writable)
            result.housed.home = PuzzleHome::in(file, source.bytes, index);
        else
            result.source.location.path.clear();
        emit opened(result);
    };
    if (request.index && *request.index < std::ssize(file->puzzles)) {
        take(*request.index);
        return;
    }
    if (file->puzzles.size() == 1) {
        take(0);
        return;
    }
    using Thumbnails = PuzzleChooser::Thumbnails;
    auto *chooser =
        new PuzzleChooser(file, source.location.name,
                          request.mode == PuzzleMode::Draw ? Thumbnails::Shown : Thumbnails::Hidden, &m_tab);
    openDialog(chooser, [chooser, take] { take(chooser->chosenIndex()); });
}

void PuzzleOpener::runImport(ImportDialog *dialog, const QString &name)
{
    // Like pasted text, the result exists nowhere else, and has no path that Save could overwrite.
    openDialog(dialog, [this, dialog, name] {
        emit opened(
            {{Source::Origin::Clipboard, {name}}, {dialog->outcome().puzzle}, {}, dialog->outcome().tracing});
    });
}

} // namespace gridwright
