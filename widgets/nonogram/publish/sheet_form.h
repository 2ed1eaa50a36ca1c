#pragma once

#include "model/nonogram/publish/sheet.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace gridwright {

/// The controls for SheetOptions. Those that do not apply to a book, or only to one, come and go.
class SheetForm : public QWidget
{
    Q_OBJECT

public:
    explicit SheetForm(SheetOptions options, QWidget *parent = nullptr);

    const SheetOptions &options() const { return m_options; }

signals:
    void changed();

private:
    /// `choose` puts the chosen item's index into the options.
    QComboBox *addChoice(const char *name, const QString &label, const QStringList &items, qsizetype current,
                         const std::function<void(int)> &choose);
    QCheckBox *addSwitch(const char *name, const QString &text, bool SheetOptions::*member);
    void addPaper();
    void addSmallestCell();
    void addWording();
    void showWhatApplies();

    SheetOptions m_options;
    QFormLayout *m_form;
    QDoubleSpinBox *m_smallestCell = nullptr;
    QList<QWidget *> m_forBooks;
    QList<QWidget *> m_forSheets;
};

} // namespace gridwright
