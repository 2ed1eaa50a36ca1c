#include "widgets/shell/game_tab.h"

#include "widgets/shell/document_list.h"
#include "widgets/shell/question.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>

namespace gridwright {

GameTab::GameTab(Workspace &workspace, const QString &game)
    : m_workspace(workspace), m_game(game), m_list(new DocumentList(workspace, game)),
      m_pages(new QStackedWidget)
{
    auto *splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_pages);
    splitter->setStretchFactor(1, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_list, &DocumentList::entered, this, [this] { editor().focusContent(); });
    connect(m_list, &DocumentList::closeWanted, this, [this](Document *whole) { closeDocument(*whole); });
    connect(&workspace, &Workspace::currentChanged, this, [this](const Document *document) {
        if (document->game() != m_game)
            return;
        if (isVisible())
            editor();
        emit editorChanged();
    });
    connect(&workspace, &Workspace::added, this, [this](const Document *document) {
        connect(document, &Document::partsChanged, this, [this, document] {
            dropEditors([document](DocumentEditor &each) {
                return each.document().parent() == document && document->indexOfPart(each.document()) < 0;
            });
        });
    });
    connect(&workspace, &Workspace::removed, this, [this](const Document *document) {
        fillIfEmpty();
        dropEditors([document](DocumentEditor &each) { return &each.document().whole() == document; });
    });
}

GameTab::~GameTab()
{
    // They may still emit signals while QWidget deletes them.
    for (DocumentEditor *each : std::as_const(m_editors))
        each->disconnect(this);
}

void GameTab::fillIfEmpty()
{
    if (!m_workspace.current(m_game))
        m_workspace.addBehind(std::move(blankDocuments().front()), Source::Origin::Generated);
}

DocumentEditor &GameTab::editor()
{
    Document &current = *m_workspace.current(m_game);
    const auto found =
        std::ranges::find_if(m_editors, [&](DocumentEditor *each) { return &each->document() == &current; });
    if (found == m_editors.begin() && found != m_editors.end() && m_pages->currentWidget() == *found)
        return **found;

    const bool hadFocus = std::exchange(m_hadFocus, false) || m_pages->isAncestorOf(window()->focusWidget());
    DocumentEditor *const last = m_editors.value(0);
    DocumentEditor *next = found == m_editors.end() ? nullptr : *found;
    if (!next) {
        next = createEditor(current);
        connect(next, &DocumentEditor::modeChanged, this, &GameTab::editorChanged);
        connect(next, &DocumentEditor::statusChanged, this, &GameTab::statusChanged);
    }
    m_editors.removeOne(next);
    m_editors.prepend(next);
    if (last && last != next) {
        last->finishStroke();
        m_pages->removeWidget(last); // Or the widest editor would set the least width of all.
    }
    m_pages->setCurrentIndex(m_pages->addWidget(next));
    if (hadFocus)
        next->focusContent();

    // Leafing through a large collection must not pile up editors.
    constexpr qsizetype alwaysKept = 6;
    dropEditors([this](DocumentEditor &each) {
        return m_editors.indexOf(&each) >= alwaysKept && each.isReplaceable();
    });
    return *next;
}

void GameTab::dropEditors(const std::function<bool(DocumentEditor &)> &isOutdated)
{
    for (DocumentEditor *each : QList(m_editors)) {
        if (!isOutdated(*each))
            continue;
        m_editors.removeOne(each);
        each->disconnect(this);
        m_hadFocus = m_hadFocus || each->isAncestorOf(window()->focusWidget());
        m_pages->removeWidget(each);
        each->deleteLater(); // One of its own buttons may have led here.
    }
}

void GameTab::turn(int direction)
{
    m_list->turn(direction);
}

void GameTab::closeDocument(Document &whole)
{
    if (DocumentEditor &shown = editor(); &shown.document().whole() == &whole)
        shown.finishStroke();
    confirmStopping(this, isWorking(&whole), [this, document = QPointer(&whole)] {
        if (document)
            m_workspace.close(*document);
    });
}

bool GameTab::isWorking(const Document *whole) const
{
    return std::ranges::any_of(m_editors, [whole](const DocumentEditor *each) {
        return each->isWorking() && (!whole || &each->document().whole() == whole);
    });
}

void confirmStopping(QWidget *parent, bool isWorking, const Continuation &then)
{
    if (isWorking)
        ask(parent, GameTab::tr("Stop the work that is still running?"),
            GameTab::tr("An export, a print or a change of puzzles has not finished."),
            {{GameTab::tr("&Keep Working"), {}, Choice::Reject},
             {GameTab::tr("&Stop"), then, Choice::Destructive}});
    else
        then();
}

std::unique_ptr<QWidget> GameTab::specimens()
{
    auto holder = std::make_unique<QWidget>();
    for (std::unique_ptr<Document> &document : blankDocuments()) {
        // Children are deleted in their order, so the editor goes before its document.
        createEditor(*document)->setParent(holder.get());
        document.release()->setParent(holder.get());
    }
    return holder;
}

} // namespace gridwright
