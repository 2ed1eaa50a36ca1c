#pragma once

#include "model/nonogram/publish/print_settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace gridwright {

/// The controls for PrintSettings.
class SheetForm : public QWidget
{
    Q_OBJECT

public:
    explicit SheetForm(const PrintSettings &settings, QWidget *parent = nullptr);

    PrintSettings settings() const;

signals:
    void changed();

private:
    QComboBox *m_paper;
    QComboBox *m_orientation;
    QComboBox *m_perPage;
    QDoubleSpinBox *m_smallestCell;
    QCheckBox *m_solutions;
    QCheckBox *m_difficulty;
    QCheckBox *m_blackAndWhite;
};

} // namespace gridwright
