#include "tests/app/window/monkey.h"

#include "app/window/main_window.h"
#include "model/nonogram/formats/clue_draft.h"
#include "model/nonogram/formats/writing.h"
#include "tests/support/pictures.h"
#include "widgets/shell/document_editor.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

namespace gridwright::test {

namespace {

void collectActions(const QList<QAction *> &actions, QList<QAction *> &found)
{
    for (QAction *action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator()
            || action->objectName() == "quit")
            continue;
        if (action->menu())
            collectActions(action->menu()->actions(), found);
        else
            found.append(action);
    }
}

QString nameOf(const QObject &object)
{
    return QString("%1 %2").arg(object.metaObject()->className(), object.objectName());
}

} // namespace

Monkey::Monkey(MainWindow &window, const Home &home, std::uint64_t seed)
    : m_window(window), m_home(home), m_random(seed)
{
    const Puzzle colour = Puzzle::fromPicture(randomPicture(m_random, {12, 9}, 3), paletteOf(3));
    // Large, so that jobs may still be running when the next action comes.
    const Puzzle hard{.clues = cluesOf(randomPicture(m_random, {40, 40}, 1, 0.4))};
    m_files = {home.write("set.pbn", *writePuzzles(nativeFormat, std::array{colour, hard})),
               home.write("hard.non", *writePuzzle(Format::Non, hard)),
               home.write("none.non", "width 2\nheight 1\nrows\n2\ncolumns\n1\n0\ngoal \"11\"\n"),
               home.write("guess.gwclues",
                          writeClueDraft({.lists = {"1 1\n2b", "1\n?\n1"},
                                          .source = DoubtfulSource{"1 1\n<b>", {"<b>", 2}, {1, 9}}})),
               home.write("tiny.txt", "1 1\n#\n"),
               home.write("broken.txt", "2 2\n#\n"),
               home.write("board.txt", "3 2\n1 1 2\n1 -1 2\n0 2 -2\n"),
               home.write("inks.gpl", "GIMP Palette\n200 30 30 <b>\n0 0 90\n"),
               home.path("art.png")};
    // Some buttons run a menu's own event loop, which only a timer can reach.
    m_popupCloser.callOnTimeout([] {
        if (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
    });
    m_popupCloser.start(5);
    pictureImage(*colour.picture, colour.palette).save(m_files.last());
}

QString Monkey::act()
{
    if (!m_window.isVisible())
        m_window.show();
    if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
        return actInDialog(*dialog);
    if (!m_window.isActiveWindow())
        m_window.activateWindow();

    const int roll = m_random.below(100);
    if (roll < 6)
        return changeDocument();
    if (roll < 10)
        return chooseTool();
    if (roll < 40)
        return useMouse();
    if (roll < 62)
        return pressKey();
    if (roll < 78)
        return triggerAction();
    if (roll < 97)
        return useControl(m_window);
    if (roll < 99)
        return paste();
    m_window.resize(m_random.between(900, 1280), m_random.between(560, 800));
    return "resize";
}

QString Monkey::actInDialog(QDialog &dialog)
{
    if (auto *files = qobject_cast<QFileDialog *>(&dialog))
        return chooseFile(*files);
    if (dialog.inherits("QAbstractPrintDialog")
        || (!qobject_cast<QMessageBox *>(&dialog) && m_random.chance(0.1))) {
        dialog.reject();
        return "cancel " + nameOf(dialog);
    }
    return useControl(dialog);
}

QString Monkey::chooseFile(QFileDialog &dialog)
{
    const bool saving = dialog.acceptMode() == QFileDialog::AcceptSave;
    if (saving)
        dialog.setOption(QFileDialog::DontConfirmOverwrite); // That question blocks.
    if (!dialog.nameFilters().isEmpty())                     // A folder is chosen without one.
        dialog.selectNameFilter(anyOf(dialog.nameFilters()));
    const QString path = saving ? m_home.path(QString("saved%1").arg(m_random.below(4))) : anyOf(m_files);
    if (m_random.chance(0.2)) {
        dialog.reject();
        return "cancel the file dialog";
    }
    pickFile(dialog.fileMode() == QFileDialog::Directory ? m_home.path({}) : path);
    return "choose " + path;
}

/// Most tools are two clicks away, and the text tool does nothing without a text.
QString Monkey::chooseTool()
{
    const char *name = anyOf(std::array{"tool-pencil", "tool-ellipse", "tool-lasso", "tool-wand", "tool-text",
                                        "largerBrush", "smallerBrush"});
    const auto *bar = m_window.editor().findChild<QWidget *>("optionBar");
    auto *action = m_window.editor().findChild<QAction *>(name);
    if (!action || !bar->isVisible() || !bar->isEnabled())
        return "no tools";
    action->trigger();
    if (auto *text = bar->findChild<QLineEdit *>("text"); text && text->isVisible())
        text->setText(anyOf(QStringList{"Marry me?", "i", "<b>", "그림", " "}));
    return name;
}

QString Monkey::useMouse()
{
    if (const auto *sheet = m_window.editor().findChild<QAbstractScrollArea *>("sheet");
        sheet && sheet->isVisible()) {
        QTest::mouseClick(sheet->viewport(), anyOf(std::array{Qt::LeftButton, Qt::RightButton}), {},
                          {m_random.between(1, 320), m_random.between(1, 220)});
        return "click the sheet";
    }
    if (!m_window.editor().gridView())
        return useControl(m_window);
    GridView &view = *m_window.editor().gridView();
    QWidget *viewport = view.viewport();
    const QRect grid = view.gridGeometry().rectOf(view.gridGeometry().area()).toRect() & viewport->rect();
    const QRect area =
        grid.isEmpty() || m_random.chance(0.15) ? viewport->rect().adjusted(-40, -40, 40, 40) : grid;
    const QPoint point(m_random.between(area.left(), area.right()),
                       m_random.between(area.top(), area.bottom()));
    const auto button =
        anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    const auto modifiers = m_random.chance(0.15) ? Qt::ShiftModifier : Qt::NoModifier;
    const auto send = [&](QEvent::Type type, Qt::MouseButton which) {
        QMouseEvent event(type, point, viewport->mapToGlobal(point), which, Qt::NoButton, modifiers);
        QCoreApplication::sendEvent(viewport, &event);
    };
    const int roll = m_random.below(20);
    if (roll == 0) {
        QWheelEvent wheel(point, viewport->mapToGlobal(point), {}, {0, m_random.between(-3, 3) * 120},
                          Qt::NoButton, anyOf(std::array{Qt::ControlModifier, Qt::NoModifier}),
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(viewport, &wheel);
        return "wheel";
    }
    // Presses and releases come apart, so that other actions land in the middle of strokes.
    if (roll < 8) {
        view.setFocus();
        send(QEvent::MouseButtonPress, button);
    } else if (roll < 14) {
        send(QEvent::MouseMove, Qt::NoButton);
    }
    if (roll < 4 || roll >= 14)
        send(QEvent::MouseButtonRelease, button);
    return QString("mouse %1").arg(roll);
}

QString Monkey::pressKey()
{
    const QWidget *focused = QApplication::focusWidget();
    const bool onGrid =
        qobject_cast<const GridView *>(focused) || (focused && focused->objectName().startsWith("sheet"));
    const auto key =
        onGrid && m_random.chance(0.5)
            ? anyOf(std::array{Qt::Key_Space, Qt::Key_Return,
                               static_cast<Qt::Key>(Qt::Key_A + m_random.below(26))})
            : anyOf(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home,
                               Qt::Key_End, Qt::Key_Tab, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete,
                               Qt::Key_1, Qt::Key_2, Qt::Key_BracketRight});
    QTest::keyClick(m_window.windowHandle(), key, m_random.chance(0.1) ? Qt::ShiftModifier : Qt::NoModifier);
    return "key " + QKeySequence(key).toString();
}

/// More often than the menus alone would, so that even a short run has several documents and collections.
QString Monkey::changeDocument()
{
    if (m_random.chance(0.3)) {
        const QString path = anyOf(m_files);
        m_window.openFiles({path});
        return "open " + path;
    }
    const char *name = anyOf(std::array{"nextDocument", "nextDocument", "previousDocument", "collectOpen",
                                        "newFromClues", "close", "undo"});
    if (auto &action = child<QAction>(m_window, name); action.isEnabled())
        action.trigger();
    return name;
}

QString Monkey::triggerAction()
{
    QList<QAction *> actions;
    collectActions(m_window.menuBar()->actions(), actions);
    QAction *action = anyOf(actions);
    QString name = "action " + action->text();
    action->trigger();
    return name;
}

QString Monkey::useControl(QWidget &within)
{
    QList<QWidget *> controls = within.findChildren<QWidget *>();
    controls.removeIf([](const QWidget *widget) {
        // Qt's own picker grabs the whole screen.
        const bool foreign =
            widget->window()->inherits("QColorDialog") && !widget->parent()->inherits("QDialogButtonBox");
        const std::array kinds{"QAbstractButton", "QAbstractSlider", "QSpinBox",       "QComboBox",
                               "QTabBar",         "QLineEdit",       "QPlainTextEdit", "QAbstractItemView"};
        return !widget->isVisible() || !widget->isEnabled() || foreign
               || std::ranges::none_of(kinds, [widget](const char *kind) { return widget->inherits(kind); });
    });
    if (controls.isEmpty())
        qFatal("A dead end: nothing can be used in %s, %s", qPrintable(nameOf(within)),
               qPrintable(within.windowTitle()));
    QWidget *control = anyOf(controls);
    QString name = "use " + nameOf(*control);
    if (auto *button = qobject_cast<QAbstractButton *>(control)) {
        name += button->text();
        button->click();
    } else if (auto *slider = qobject_cast<QAbstractSlider *>(control)) {
        slider->setSliderPosition(m_random.between(slider->minimum(), slider->maximum()));
    } else if (auto *spin = qobject_cast<QSpinBox *>(control)) {
        spin->setValue(m_random.between(-3, 30));
    } else if (auto *combo = qobject_cast<QComboBox *>(control)) {
        combo->setCurrentIndex(m_random.below(std::max(1, combo->count())));
    } else if (auto *tabs = qobject_cast<QTabBar *>(control)) {
        tabs->setCurrentIndex(m_random.below(tabs->count()));
    } else if (auto *list = qobject_cast<QAbstractItemView *>(control)) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          {m_random.between(1, 220), m_random.between(1, 220)});
    } else if (auto *text = qobject_cast<QPlainTextEdit *>(control); text && !text->isReadOnly()) {
        text->setPlainText(anyOf(QStringList{"1\n1", "2\n1 1\n0", "1 1\n0 -2", "<b>", {}}));
    } else if (!qobject_cast<QAbstractSpinBox *>(control->parent())) {
        QTest::keyClick(control, static_cast<char>('0' + m_random.below(10)));
    }
    return name;
}

QString Monkey::paste()
{
    QClipboard *clipboard = QGuiApplication::clipboard();
    const int roll = m_random.below(4);
    if (roll == 0)
        clipboard->setText(
            pictureRows(randomPicture(m_random, {m_random.between(1, 30), m_random.between(1, 30)}), 1)
                .join(u'\n'));
    else if (roll == 1)
        clipboard->setText("2 1\n1 0\n1 -1\n");
    else if (roll == 2)
        clipboard->setImage(QImage(m_files.last()));
    trigger(m_window, "paste");
    return "paste";
}

} // namespace gridwright::test
