#include "widgets/nonogram/nonogram_tab.h"

#include "model/base/files.h"
#include "model/nonogram/imaging/source_image.h"
#include "widgets/controls/controls.h"
#include "widgets/nonogram/collection/collection_page.h"
#include "widgets/nonogram/draw/new_puzzle.h"
#include "widgets/nonogram/import/image_importer.h"
#include "widgets/nonogram/puzzle_page.h"
#include "widgets/nonogram/sheet/clues_page.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/question.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>

namespace gridwright {

namespace {

QStringList patternsOf(const QStringList &extensions)
{
    QStringList patterns;
    for (const QString &extension : extensions)
        patterns.append("*." + extension);
    return patterns;
}

} // namespace

NonogramTab::NonogramTab(Workspace &workspace)
    : GameTab(workspace, nonogramGame), m_importer(new ImageImporter(workspace, this)),
      m_saveAlone(makeAction(this, "saveAlone", tr("Save This Pu&zzle Alone…"))),
      m_print(makeAction(this, "print", tr("&Publish or Print"), QKeySequence::Print))
{
    createOpenActions();
    connect(m_saveAlone, &QAction::triggered, this, &NonogramTab::saveAlone);
    connect(m_print, &QAction::triggered, this, &NonogramTab::print);
    fillIfEmpty();
}

void NonogramTab::createOpenActions()
{
    QAction *fromClues = makeAction(this, "newFromClues", tr("New from &Clues"), tr("Ctrl+Shift+N"));
    connect(fromClues, &QAction::triggered, this,
            [this] { workspace().add(std::make_unique<CluesDocument>(), Source::Origin::New); });
    QAction *toSolve = makeAction(this, "openToSolve", tr("Open to So&lve…"), tr("Ctrl+Shift+O"));
    connect(toSolve, &QAction::triggered, this, [this] {
        chooseFilesToOpen(this, tr("Open to Solve"), openFilters(), [this](const QStringList &paths) {
            workspace().openFiles(paths, game(), solvingMode);
        });
    });
    // This opens the dialog even for the image formats that are puzzle files too, and for a page.
    QAction *image = makeAction(this, "importImage", tr("&Import Image…"), tr("Ctrl+I"), "image");
    connect(image, &QAction::triggered, this, [this] {
        const QString filter = tr("Images (%1)").arg(patternsOf(imageSuffixes()).join(u' '));
        chooseFileToOpen(this, tr("Import Image"), {filter, tr("All files (*)")},
                         [this](const QString &path) { workspace().importFile(game(), path); });
    });
    m_openActions = {createCollectionMenu()->menuAction(), fromClues, toSolve, image};
}

QMenu *NonogramTab::createCollectionMenu()
{
    auto *menu = new QMenu(tr("N&ew Collection"), this);
    const auto add = [&](const char *name, const QString &text, const Continuation &start) {
        QAction *action = makeAction(this, name, text);
        connect(action, &QAction::triggered, this, start);
        menu->addAction(action);
    };
    add("collectOpen", tr("From the &Open Puzzles"), [this] {
        startCollection(openMembers(workspace()));
        closeUnlinkedPuzzles(workspace());
    });
    add("collectFiles", tr("From &Files…"), [this] {
        chooseFilesToOpen(this, tr("Add Puzzles"), openFilters(),
                          [this](const QStringList &paths) { collect(paths); });
    });
    add("collectFolder", tr("From a Fol&der…"), [this] {
        chooseFolder(this, tr("Add a Folder of Puzzles"), [this](const QString &path) { collect({path}); });
    });
    add("collectNothing", tr("&Empty"), [this] { startCollection({}); });
    return menu;
}

TabActions NonogramTab::tabActions()
{
    TabActions actions = editor().tabActions();
    actions.open = m_openActions;
    // An editor adds its exports in Publish mode, where this action prints.
    m_print->setText(actions.save.isEmpty() ? tr("&Publish or Print") : tr("&Print…"));
    actions.save = QList{m_saveAlone, m_print} + actions.save;
    m_saveAlone->setVisible(&current().whole() != &current());
    m_print->setEnabled(qobject_cast<NonogramDocument *>(&current()) != nullptr);
    return actions;
}

QStringList NonogramTab::filePatterns() const
{
    QStringList extensions = imageSuffixes() << CluesDocument::extension;
    for (const FormatInfo &info : allFormats())
        extensions += info.extensions;
    return patternsOf(extensions);
}

QString NonogramTab::modeForOpening() const
{
    return isVisible() && current().mode() == solvingMode ? solvingMode : QString();
}

std::vector<std::unique_ptr<Document>> NonogramTab::blankDocuments() const
{
    std::vector<std::unique_ptr<Document>> documents;
    documents.push_back(
        std::make_unique<PuzzleDocument>(withLastAuthor(Puzzle::fromPicture(Picture({20, 20})))));
    documents.push_back(std::make_unique<CollectionDocument>());
    return documents;
}

DocumentEditor *NonogramTab::createEditor(Document &document)
{
    if (auto *puzzle = qobject_cast<PuzzleDocument *>(&document)) {
        auto *page = new PuzzlePage(*puzzle);
        connect(page, &PuzzlePage::publishWanted, this, &NonogramTab::print);
        m_importer->offerChoices(*page, puzzle->reading());
        return page;
    }
    if (auto *collection = qobject_cast<CollectionDocument *>(&document))
        return new CollectionPage(*collection, workspace());
    auto &clues = static_cast<CluesDocument &>(document);
    auto *page = new CluesPage(clues, workspace());
    m_importer->offerChoices(*page, clues.reading());
    return page;
}

void NonogramTab::createNew()
{
    askForNewPuzzle(this, [this](const Puzzle &puzzle) {
        // Like pasted text, a random picture exists nowhere else.
        const bool isEmpty = totalOf(puzzle.clues.rows) == 0;
        workspace().add(std::make_unique<PuzzleDocument>(puzzle),
                        isEmpty ? Source::Origin::New : Source::Origin::Pasted);
    });
}

void NonogramTab::startCollection(CollectionMembers members, const QString &title)
{
    const Source::Origin origin = members.empty() ? Source::Origin::New : Source::Origin::Pasted;
    workspace().add(
        std::make_unique<CollectionDocument>(std::move(members), SetInfo{title, lastAuthor.value()}), origin);
}

void NonogramTab::collect(const QStringList &paths)
{
    const QFileInfo first(QDir::cleanPath(paths.value(0)));
    startCollection({}, paths.size() == 1 && first.isDir() ? first.fileName() : QString());
    static_cast<CollectionPage &>(editor()).addFiles(paths);
}

void NonogramTab::saveAlone()
{
    if (const auto *part = qobject_cast<PuzzleDocument *>(&current())) {
        // It is never listed, so drawing goes on in the collection.
        auto *copy = new PuzzleDocument(part->puzzle(), part->tracing(), this);
        copy->check(); // What a format loses depends on the verdict.
        // The copy goes with the last continuation, so also if the save is cancelled or fails.
        const std::shared_ptr<void> keeper(nullptr, [copy = QPointer(copy)](void *) {
            if (copy)
                copy->deleteLater();
        });
        workspace().saver().saveAs(*copy, [keeper] {});
    }
}

void NonogramTab::print()
{
    editor().finishStroke();
    if (auto *collection = qobject_cast<CollectionDocument *>(&current().whole())) {
        const int row = collection->indexOfPart(current());
        workspace().present(*collection);
        static_cast<CollectionPage &>(editor()).publish(row);
    } else {
        static_cast<PuzzlePage &>(editor()).publish();
    }
}

} // namespace gridwright
