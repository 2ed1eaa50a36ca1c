#include "app/window/window_menus.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/shell/game_tab.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>
#include <QWidgetAction>

namespace gridwright {

namespace {

void fill(QMenu &menu, const QList<QList<QAction *>> &groups)
{
    menu.clear();
    for (const QList<QAction *> &group : groups) {
        menu.addSeparator(); // QMenu hides those that would lead or come in pairs.
        menu.addActions(group);
    }
}

} // namespace

WindowMenus::WindowMenus(QMenuBar &menuBar, QToolBar &toolBar, Extras extras, QObject *parent)
    : QObject(parent), m_menuBar(menuBar), m_toolBar(toolBar), m_extras(std::move(extras)),
      m_undoGroup(new QUndoGroup(this)), m_file(new QMenu(tr("&File"), &menuBar)),
      m_edit(new QMenu(tr("&Edit"), &menuBar)), m_view(new QMenu(tr("&View"), &menuBar)),
      m_help(new QMenu(tr("&Help"), &menuBar)), m_toolBarSeparators{makeSeparator(this), makeSeparator(this)}
{
    createActions();
    fill(*m_help, {{m_actions.manual, m_actions.shortcuts, m_actions.rules}, {m_actions.about}});

    auto *stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto *stretchAction = new QWidgetAction(this);
    stretchAction->setDefaultWidget(stretch);
    m_toolBarStretch = stretchAction;
}

void WindowMenus::createActions()
{
    m_actions = {
        .createNew = makeAction(this, "new", tr("&New…"), QKeySequence::New, "new"),
        .open = makeAction(this, "open", tr("&Open…"), QKeySequence::Open, "open"),
        .save = makeAction(this, "save", tr("&Save"), QKeySequence::Save, "save"),
        // Spelled out where some desktops have no standard key.
        .saveAs = makeAction(this, "saveAs", tr("Save &As…"), tr("Ctrl+Shift+S")),
        .close = makeAction(this, "close", tr("Close &Document"), tr("Ctrl+W")),
        .quit = makeAction(this, "quit", tr("&Quit"), tr("Ctrl+Q")),
        .undo = m_undoGroup->createUndoAction(this),
        .redo = m_undoGroup->createRedoAction(this),
        .paste = makeAction(this, "paste", tr("&Paste"), QKeySequence::Paste, "paste"),
        .zoomIn = makeAction(this, "zoomIn", tr("Zoom &In"), QKeySequence::ZoomIn, "zoom-in"),
        .zoomOut = makeAction(this, "zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut, "zoom-out"),
        .fit = makeAction(this, "fit", tr("&Fit to Window"), tr("Ctrl+0"), "zoom-fit"),
        .fullScreen = makeAction(this, "fullScreen", tr("F&ull Screen"), Qt::Key_F11),
        .nextDocument = makeAction(this, "nextDocument", tr("Ne&xt Document"), tr("Ctrl+PgDown")),
        .previousDocument = makeAction(this, "previousDocument", tr("&Previous Document"), tr("Ctrl+PgUp")),
        .manual = makeAction(this, "manual", tr("&Manual…"), tr("Shift+F1")),
        .shortcuts = makeAction(this, "shortcuts", tr("&Keys and Mouse"), Qt::Key_F1),
        .rules = makeAction(this, "rules", tr("&Rules of the Games")),
        .about = makeAction(this, "about", tr("&About Gridwright")),
    };
    m_actions.quit->setMenuRole(QAction::QuitRole);
    m_actions.about->setMenuRole(QAction::AboutRole);
    m_actions.zoomIn->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
    const auto dress = [](QAction *action, const QString &name, const QList<QKeySequence> &keys) {
        action->setObjectName(name);
        action->setIcon(icon(name));
        action->setShortcuts(keys);
    };
    dress(m_actions.undo, "undo", {QKeySequence::Undo});
    dress(m_actions.redo, "redo", {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
}

void WindowMenus::showFor(GameTab &tab)
{
    m_undoGroup->addStack(&tab.editor().undoStack());
    m_undoGroup->setActiveStack(&tab.editor().undoStack());

    const TabActions own = tab.tabActions();
    const Actions &common = m_actions;
    for (QAction *zoom : {common.zoomIn, common.zoomOut, common.fit})
        zoom->setEnabled(tab.editor().gridView() != nullptr);
    common.fullScreen->setText(own.presentation ? own.presentation->text() : tr("F&ull Screen"));
    fill(*m_file, {{common.createNew, common.open, m_extras.recentFiles->menuAction(),
                    m_extras.examples->menuAction()},
                   own.open,
                   {common.save, common.saveAs},
                   own.save,
                   {common.close, common.quit}});
    fill(*m_edit, {{common.undo, common.redo}, own.clipboard + QList{common.paste}, own.edit});
    fill(*m_view, {{common.zoomIn, common.zoomOut, common.fit, common.fullScreen},
                   own.view,
                   {common.nextDocument, common.previousDocument},
                   m_extras.view});

    m_menuBar.clear();
    for (QMenu *menu : QList{m_file, m_edit, m_view} + own.menus + QList{m_help})
        m_menuBar.addMenu(menu);

    m_toolBar.clear();
    m_toolBar.addActions({common.createNew, common.open, common.save});
    for (QAction *action : own.open + own.save) {
        if (!action->icon().isNull())
            m_toolBar.addAction(action);
    }
    m_toolBar.addActions({m_toolBarSeparators[0], common.undo, common.redo, m_toolBarSeparators[1],
                          common.zoomOut, common.zoomIn, common.fit, m_toolBarStretch});
    for (QAction *action : own.toolBar) {
        m_toolBar.addAction(action);
        if (auto *button = qobject_cast<QToolButton *>(m_toolBar.widgetForAction(action)))
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace gridwright
