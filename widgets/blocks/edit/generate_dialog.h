#pragma once

#include "model/blocks/rules/board.h"

#include <QDialog>

class QCheckBox;
class QSpinBox;

namespace gridwright {

class BoardDisplay;

/// Makes a board from a seed, the same one as `gridwright generate` does, or an empty one.
class GenerateDialog : public QDialog
{
    Q_OBJECT

public:
    /// Starts with the size and colours of `like`.
    GenerateDialog(const QString &title, const Board &like, QWidget *parent = nullptr);

    Board board() const;

private:
    void refresh();

    QSpinBox *m_side;
    QSpinBox *m_colors;
    QCheckBox *m_random;
    QSpinBox *m_black;
    QSpinBox *m_rainbow;
    QSpinBox *m_seed;
    BoardDisplay *m_preview;
};

} // namespace gridwright
