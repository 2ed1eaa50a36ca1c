#pragma once

#include "model/blocks/editing/board_document.h"
#include "model/blocks/editing/game_session.h"
#include "widgets/shell/editor_tab.h"

class QStackedWidget;

namespace gridwright {

class EditPage;
class GamePage;

/// The block game: watch the autoplay, play yourself, edit the board, and debug a solution.
class BlockTab : public EditorTab
{
    Q_OBJECT

public:
    explicit BlockTab(QWidget *parent = nullptr);
    ~BlockTab() override;

    BoardDocument &document() override { return m_document; }
    GameSession &session() { return m_session; }
    QUndoStack &undoStack() override;
    GridView &gridView() override;
    TabActions tabActions() override;
    QStringList filePatterns() const override { return {"*.txt"}; }
    void createNew() override;
    void load(const Source &source) override;
    bool pasteInPlace(const QMimeData &mime) override;
    bool isExporting() const { return m_exporter.isRunning(); }

signals:
    /// A test of the user's clue program found a picture that it gets wrong, for the nonogram tab to open.
    void pictureFound(const gridwright::Source &source);

protected:
    bool givesWayTo(const Source &source) const override;
    QStringList saveFilters() const override;
    SaveTarget suggestedTarget() override;
    void saveTo(const SaveTarget &target, const Continuation &saved) override;

private:
    enum class Mode { Watch, Play, Edit };

    void createActions();
    void createModeActions();
    void setMode(Mode mode);
    void followDocument();
    void updateStatus();
    /// The board on screen, at whatever phase.
    Board shownBoard() const;
    SaveTarget targetNamed(const QString &pattern);
    void savePosition();
    void exportTrace();
    void generate();
    void explainScore();
    void testProgram();

    BoardDocument m_document;
    GameSession m_session;
    JobRunner m_exporter;
    std::optional<quint64> m_playedRevision;
    std::optional<quint64> m_pastedRevision;
    Mode m_mode = Mode::Watch;
    TabActions m_actions;
    QMenu *m_gameMenu;
    QList<QAction *> m_helpActions;
    QAction *m_generate = nullptr;
    QStackedWidget *m_pages;
    GamePage *m_gamePage = nullptr;
    EditPage *m_editPage = nullptr;
};

} // namespace gridwright
