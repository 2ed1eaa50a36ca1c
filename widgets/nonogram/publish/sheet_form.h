#pragma once

#include "model/nonogram/publish/sheet.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace gridwright {

/// The controls for SheetOptions, as tabs. Those that do not apply to a book, or only to one, come and go.
class SheetForm : public QTabWidget
{
    Q_OBJECT

public:
    /// A single puzzle has its own title and credits, and makes no book.
    explicit SheetForm(bool isForCollection, QWidget *parent = nullptr);

    const SheetOptions &options() const { return m_options; }
    void setOptions(const SheetOptions &options);

signals:
    /// By the user. Each control has a number of its own.
    void edited(int field);
    void coverShown(bool shown);
    void coverImageWanted();

private:
    enum class For { All, Sheets, Books, Collections };
    /// Finds a value among the options.
    template <typename Value>
    using Field = std::function<Value &(SheetOptions &)>;

    void addPageTab();
    void addTextTab();
    void addCoverTab();
    void startTab(const QString &name);
    void addPaper();
    void addSmallestCell();

    /// `show` puts the options into the control. The result is for the control to call with the user's
    /// change.
    std::function<void(const std::function<void()> &)> addRow(For use, const char *name, const QString &label,
                                                              QWidget *control,
                                                              const std::function<void()> &show);
    template <typename Value>
    QComboBox *addChoice(For use, const char *name, const QString &label,
                         const QList<std::pair<QString, Value>> &items,
                         const std::type_identity_t<Field<Value>> &field);
    QCheckBox *addSwitch(For use, const char *name, const QString &text, bool SheetOptions::*member);
    QLineEdit *addLine(For use, const char *name, const QString &label, QString SheetOptions::*member);
    void addLines(For use, const char *name, const QString &label, const QString &hint,
                  const Field<QString> &field);

    bool m_isForCollection;
    SheetOptions m_options;
    QFormLayout *m_form = nullptr; ///< Of the tab that is being made.
    std::vector<std::function<void()>> m_rows;
    bool m_isShowing = false;
};

} // namespace gridwright
