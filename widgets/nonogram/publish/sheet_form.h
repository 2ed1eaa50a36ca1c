#pragma once

#include "model/nonogram/publish/sheet.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace gridwright {

/// The controls for SheetOptions. What depends on the user's printer and eyes is kept between runs.
class SheetForm : public QWidget
{
    Q_OBJECT

public:
    explicit SheetForm(QWidget *parent = nullptr);

    SheetOptions options() const;
    bool showsDifficulty() const;

signals:
    void changed();

private:
    void remember() const;

    QComboBox *m_paper;
    QComboBox *m_orientation;
    QComboBox *m_perPage;
    QDoubleSpinBox *m_smallestCell;
    QCheckBox *m_solutions;
    QCheckBox *m_difficulty;
    QCheckBox *m_blackAndWhite;
};

} // namespace gridwright
