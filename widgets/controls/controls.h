#pragma once

#include "widgets/controls/preferences.h"

#include <QAction>
#include <QLabel>

class QAbstractButton;
class QCheckBox;
class QPushButton;
class QToolButton;

namespace gridwright {

/// A wrapping label that never takes its text for HTML.
QLabel *plainLabel(const QString &text = {}, QWidget *parent = nullptr);
/// A plain label in a quieter colour, for explanations.
QLabel *noteLabel(const QString &text = {}, QWidget *parent = nullptr);
/// The bold title of a part of a panel.
QLabel *headingLabel(const QString &text, QWidget *parent = nullptr);

/// The one scale of type.
enum class TextSize { Normal, Large, Score };
/// For a widget that still has the normal size.
void setTextSize(QWidget &widget, TextSize size);

/// A hairline between two parts of a page.
QFrame *divider(Qt::Orientation orientation);

/// A tooltip that shows `text` as it is, wrapped.
QString plainToolTip(const QString &text);
/// `text` for a menu or button, where `&` would mark a key.
QString escapeMnemonics(QString text);

/// An action with an object name for tests, and with its shortcut in its tooltip.
QAction *makeAction(QObject *parent, const QString &objectName, const QString &text,
                    const QKeySequence &shortcut = {}, const QString &iconName = {});
QAction *makeSeparator(QObject *parent);
/// Makes `action` a switch whose state is kept between runs.
void bindToPreference(QAction *action, const Preference<bool> &preference);

/// For a text field whose typing is a step of a document. Its own history would make Ctrl+Z a new edit.
void leaveUndoToWindow(QWidget &field);

/// A flat button for `action` that the Tab key can reach.
QToolButton *toolButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// A framed button for `action`, with its text, that shares the width of a panel.
QToolButton *panelButton(QAction *action);
/// These follow `action` as a tool button does, and have its object name with "Button" after it.
QPushButton *actionButton(QAction *action);
QCheckBox *actionCheckBox(QAction *action);

/// Marks the one button of a page that most users want next, and returns it.
QAbstractButton *markAsPrimary(QAbstractButton *button);
bool isPrimary(const QWidget &widget);

/// Shows an icon at a fixed size, in the tint of the current palette.
class IconLabel : public QWidget
{
public:
    explicit IconLabel(int side, QWidget *parent = nullptr);

    void setIcon(const QIcon &icon);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
};

} // namespace gridwright
