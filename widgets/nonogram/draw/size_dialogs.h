#pragma once

#include "model/nonogram/puzzle/picture.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QSpinBox;

namespace gridwright {

class IconLabel;
class SizeField;

/// Asks for a width and a height.
class SizeDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Proportions { Free, CanBeKept };

    SizeDialog(const QString &title, QSize size, Proportions proportions, QWidget *parent);

    QSize chosenSize() const;

protected:
    /// Above the buttons.
    void addRow(const QString &label, QWidget *field);

private:
    SizeField *m_size;
};

/// Adds or removes rows and columns on each side, and warns when that would crop filled cells.
class ResizeDialog : public QDialog
{
    Q_OBJECT

public:
    ResizeDialog(Picture picture, QWidget *parent);

    /// The new frame, in the old picture's cells.
    QRect chosenArea() const;

private:
    void refresh();

    Picture m_picture;
    QSpinBox *m_top;
    QSpinBox *m_left;
    QSpinBox *m_right;
    QSpinBox *m_bottom;
    QLabel *m_size;
    IconLabel *m_warning;
    QLabel *m_warningText;
    QPushButton *m_accept = nullptr;
};

} // namespace gridwright
