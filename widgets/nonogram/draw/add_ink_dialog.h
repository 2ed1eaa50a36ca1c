#pragma once

#include "model/nonogram/puzzle/palette.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace gridwright {

/// Asks for a new ink: one of the colours that stand apart from a palette's, or any other, and a name.
class AddInkDialog : public QDialog
{
    Q_OBJECT

public:
    static constexpr int maxNameLength = 40;

    explicit AddInkDialog(Palette inks, QWidget *parent = nullptr);

    QColor color() const;
    QString name() const;

private:
    void offer(const QColor &color);
    void chooseOther();
    void showLookAlike();

    Palette m_inks;
    QListWidget *m_colors;
    QLabel *m_note;
    QLineEdit *m_name;
};

} // namespace gridwright
