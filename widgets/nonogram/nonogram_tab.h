#pragma once

#include "model/nonogram/editing/collection_member.h"
#include "widgets/shell/game_tab.h"

namespace gridwright {

class CollectionDocument;
class ImageImporter;

/// The open puzzles and collections, and the ways to make and to print them.
class NonogramTab : public GameTab
{
    Q_OBJECT

public:
    explicit NonogramTab(Workspace &workspace);

    TabActions tabActions() override;
    QStringList filePatterns() const override;
    void createNew() override;

    /// The Document::mode() for what is opened next: a player does not want to see its picture.
    QString modeForOpening() const;
    /// Starts a collection with the puzzles of these files and folders.
    void collect(const QStringList &paths);

protected:
    std::vector<std::unique_ptr<Document>> blankDocuments() const override;
    DocumentEditor *createEditor(Document &document) override;

private:
    Document &current() const { return *workspace().current(game()); }
    void createOpenActions();
    QMenu *createCollectionMenu();
    void startCollection(CollectionMembers members, const QString &title = {});
    void saveAlone();
    void print();

    ImageImporter *m_importer;
    QList<QAction *> m_openActions;
    QAction *m_saveAlone;
    QAction *m_print;
};

} // namespace gridwright
