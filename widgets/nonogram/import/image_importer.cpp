#include "widgets/nonogram/import/image_importer.h"

#include "model/nonogram/editing/document_factories.h"
#include "widgets/nonogram/draw/new_puzzle.h"
#include "widgets/nonogram/import/corners_dialog.h"
#include "widgets/nonogram/puzzle_page.h"
#include "widgets/shell/banner.h"

#include <QFileInfo>

namespace gridwright {

namespace {

/// A puzzle that was made from a corrected sheet has no history either, but holds the user's work.
bool isAsRead(Document &document)
{
    const auto *puzzle = dynamic_cast<const PuzzleDocument *>(&document);
    const bool isCorrected =
        puzzle && (!puzzle->reading() || puzzle->shownClues() != puzzle->reading()->page.clues);
    return !isCorrected && document.undoStack().count() == 0 && document.location().path.isEmpty();
}

} // namespace

ImageImporter::ImageImporter(Workspace &workspace, QWidget *parent)
    : QObject(parent), m_workspace(workspace), m_parent(parent)
{
    connect(&workspace, &Workspace::importWanted, this, [this](const QString &game, const Source &source) {
        if (game != nonogramGame)
            return;
        m_waiting.append(source);
        importNext();
    });
}

void ImageImporter::offerChoices(DocumentEditor &editor, const std::shared_ptr<const PageReading> &reading)
{
    if (!reading)
        return;
    Banner &banner = editor.banner();
    // A dialog may be cancelled, and the banner is the only way to the other choice.
    const auto lasting = [&banner](const QString &text, const Continuation &then) {
        return Choice{text, [&banner, then] {
                          banner.show();
                          then();
                      }};
    };
    const QPointer document = &editor.document();
    const Choice picture = lasting(tr("Make a Picture of It Instead"),
                                   [this, reading, document] { makePicture(reading->source, document); });
    if (auto *page = qobject_cast<PuzzlePage *>(&editor)) {
        banner.addMessage(Tone::Info, tr("This puzzle was read from the image."),
                          {lasting(tr("Compare with the Image"), [page] { page->showSheet(); }), picture});
        return;
    }
    const Choice corners = lasting(tr("Set the Corners…"), [this, reading, document] {
        readWithin(reading->source, reading->page.corners, document, m_parent);
    });
    banner.addMessage(Tone::Warning, tr("Check the marked clues. Click a number in the image to retype it."),
                      {corners, picture});
}

void ImageImporter::importNext()
{
    if (m_dialog || m_waiting.isEmpty())
        return;
    m_dialog = makePicture(m_waiting.takeFirst(), nullptr);
    connect(
        m_dialog, &QDialog::finished, this,
        [this] {
            m_dialog = nullptr;
            importNext();
        },
        Qt::QueuedConnection);
}

ImportDialog *ImageImporter::makePicture(const Source &source, const QPointer<Document> &replaced)
{
    auto *dialog = new ImportDialog(source, m_parent);
    connect(dialog, &ImportDialog::readingWanted, this, [=, this] {
        connect(readWithin(source, {}, replaced, dialog), &QDialog::accepted, dialog, &QDialog::reject);
    });
    openDialog(dialog, [=, this] { takePicture(dialog->outcome(), source, replaced); });
    return dialog;
}

QDialog *ImageImporter::readWithin(const Source &source, const QPolygonF &corners,
                                   const QPointer<Document> &replaced, QWidget *parent)
{
    auto *dialog = new CornersDialog(source, corners, parent);
    openDialog(dialog, [=, this] { add(pageFactory(dialog->reading()).make(), source, replaced); });
    return dialog;
}

void ImageImporter::takePicture(const ImportDialog::Outcome &outcome, const Source &source,
                                const QPointer<Document> &replaced)
{
    const Continuation addNew = [=, this] {
        auto document = std::make_unique<PuzzleDocument>(withLastAuthor(outcome.puzzle));
        if (!outcome.tracing.isNull())
            document->setTracing(outcome.tracing);
        add(std::move(document), source, replaced);
    };
    const QPointer open = qobject_cast<PuzzleDocument *>(m_workspace.current(nonogramGame));
    if (outcome.tracing.isNull() || !open || open->isProvisional() || open->isBeingSolved()) {
        addNew();
        return;
    }
    const Continuation layUnder = [open, image = outcome.tracing] {
        if (open)
            open->setTracing(image);
    };
    ask(m_parent, tr("Where should the image go?"), {},
        {{tr("Under a &New Picture"), addNew}, {tr("Under &This Picture"), layUnder}});
}

void ImageImporter::add(std::unique_ptr<Document> document, const Source &source, Document *replaced)
{
    // Like pasted text, the result exists nowhere else, and has no path that Save could overwrite.
    m_workspace.add(std::move(document), Source::Origin::Pasted,
                    {QFileInfo(source.location.name).completeBaseName()});
    if (replaced && isAsRead(*replaced))
        m_workspace.remove(*replaced);
}

} // namespace gridwright
