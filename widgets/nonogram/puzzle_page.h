#pragma once

#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/nonogram/clues/clue_grid_view.h"
#include "widgets/shell/document_editor.h"

class QStackedWidget;

namespace gridwright {

class CollectionDocument;
class PlayPage;
class PublishPage;
class PuzzleEditor;
class PuzzleSheet;

/// One nonogram, drawn or test-solved as its document's mode says. Clues without a solution get the sheet.
/// Publish mode is for a puzzle on its own; a collection publishes its parts.
class PuzzlePage : public DocumentEditor
{
    Q_OBJECT

public:
    explicit PuzzlePage(PuzzleDocument &document);
    ~PuzzlePage() override;

    QUndoStack &undoStack() override;
    ClueGridView *gridView() override;
    TabActions tabActions() override;
    bool pasteInPlace(const QMimeData &mime) override;
    bool answerSave() override;
    bool isReplaceable() override;
    void focusContent() override;
    bool isWorking() const override;
    void finishStroke() override;

    /// With the image, if the puzzle was read from one.
    void showSheet();
    /// Shows the pages, or prints them if they are shown.
    void publish();

signals:
    void publishWanted();

private:
    bool isPublishing() const;
    void showPages();
    void createActions();
    void showMode();
    void closePlayAndSheet();
    /// Brings the actions, the menu and the status in line with the page in front.
    void followPage();
    void offerSolving();
    void updateStatus();
    void tellAboutPicture();
    void leaveGame();
    void resumeLeftGame();
    void offerReadMarks();
    void leadToSheet();

    PuzzleDocument &m_document;
    QStackedWidget *m_pages;
    PuzzleEditor *m_editor;
    PlayPage *m_play = nullptr;                            ///< Only in Test-solve mode.
    PuzzleSheet *m_sheet = nullptr;                        ///< Only while it is shown.
    PublishPage *m_publish = nullptr;                      ///< From when it is first shown.
    CollectionDocument *m_published = nullptr;             ///< Holds a copy of the puzzle for that page.
    std::optional<std::pair<Puzzle, CellGrid>> m_leftGame; ///< With its marks, while its clues are corrected.
    QMenu *m_puzzleMenu;
    QAction *m_draw = nullptr;
    QAction *m_solve = nullptr;
    QAction *m_publishMode = nullptr;
    QAction *m_swap = nullptr;
    QAction *m_inkLetters = nullptr;
    QAction *m_wholeClues = nullptr;
    QString m_doubt; ///< What the banner says of a picture that was only found.
    bool m_toldAboutPicture = false;
    bool m_wasEdited = false;
    bool m_hadVerdict = false;
};

} // namespace gridwright
