#pragma once

#include "model/nonogram/editing/inks.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/nonogram/clues/clue_grid_view.h"
#include "widgets/nonogram/puzzle_opener.h"
#include "widgets/shell/editor_tab.h"

class QStackedWidget;

namespace gridwright {

class PlayPage;
class PuzzleEditor;
class PuzzleSaver;

/// A nonogram, drawn or test-solved.
class NonogramTab : public EditorTab
{
    Q_OBJECT

public:
    explicit NonogramTab(QWidget *parent = nullptr);
    ~NonogramTab() override;

    PuzzleDocument &document() override { return m_document; }
    QUndoStack &undoStack() override;
    ClueGridView &gridView() override;
    TabActions tabActions() override;
    QStringList filePatterns() const override;

    void createNew() override;
    void load(const Source &source) override;
    void loadIn(PuzzleMode mode, const Source &source);
    bool pasteInPlace(const QMimeData &mime) override;
    void importImage(const QImage &image);
    bool isSolving() const;
    /// Every action but those of the Test-solve page, which comes and goes.
    QList<QAction *> actionsBesidesSolving() const;

protected:
    QStringList saveFilters() const override;
    SaveTarget suggestedTarget() override;
    void saveTo(const SaveTarget &target, const Continuation &saved) override;

private:
    void createFileActions();
    void createModeActions();
    void createViewActions();
    PuzzleMode mode() const;
    void setMode(PuzzleMode mode);
    void updateStatus();

    void print();
    void receive(const PuzzleOpener::Opened &opened);
    void install(const PuzzleOpener::Opened &opened);
    void explainSolution();
    void tellAboutPicture();

    PuzzleDocument m_document;
    PuzzleOpener *m_opener;
    QStackedWidget *m_pages;
    PuzzleEditor *m_editor;
    PuzzleSaver *m_saver;
    PlayPage *m_play = nullptr; ///< Only in Test-solve mode.
    QMenu *m_puzzleMenu;
    QList<QAction *> m_openActions;
    QAction *m_print = nullptr;
    QAction *m_draw = nullptr;
    QAction *m_solve = nullptr;
    QAction *m_inkLetters = nullptr;
    QAction *m_wholeClues = nullptr;
    /// A file's own picture that lost against its clues, while it is still on offer.
    std::optional<InkedPicture> m_disputedPicture;
    /// About the picture, and so kept back in Test-solve. Empty if only the disputed one is to be offered.
    std::optional<QString> m_untoldNote;
};

} // namespace gridwright
