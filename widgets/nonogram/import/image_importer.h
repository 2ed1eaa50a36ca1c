#pragma once

#include "model/workspace/workspace.h"
#include "widgets/nonogram/import/import_dialog.h"

namespace gridwright {

class DocumentEditor;
struct PageReading;

/// Leads from an image to a document through the dialogs, and from one use of an image to the other.
class ImageImporter : public QObject
{
    Q_OBJECT

public:
    /// Takes on the workspace's images. `parent` gets the dialogs.
    ImageImporter(Workspace &workspace, QWidget *parent);

    /// Has the banner say that the document was read from an image, and offer what else can be done.
    void offerChoices(DocumentEditor &editor, const std::shared_ptr<const PageReading> &reading);

private:
    void importNext();
    /// What these two make takes the place of `replaced`, unless that is null or holds work of the user's.
    ImportDialog *makePicture(const Source &source, const QPointer<Document> &replaced);
    QDialog *readWithin(const Source &source, const QPolygonF &corners, const QPointer<Document> &replaced,
                        QWidget *parent);
    void takePicture(const ImportDialog::Outcome &outcome, const Source &source,
                     const QPointer<Document> &replaced);
    void add(std::unique_ptr<Document> document, const Source &source, Document *replaced);

    Workspace &m_workspace;
    QWidget *m_parent;
    QList<Source> m_waiting; ///< They go through the import dialog one at a time.
    QPointer<ImportDialog> m_dialog;
};

} // namespace gridwright
