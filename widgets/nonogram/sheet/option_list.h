#pragma once

#include <QListWidget>

namespace gridwright {

/// Changes on offer: pointing at one previews it, and a click or Enter applies it.
class OptionList : public QListWidget
{
    Q_OBJECT

public:
    explicit OptionList(const QString &name, QWidget *parent = nullptr);

signals:
    /// -1 for none.
    void pointedAt(int row);
    void chosen(int row);

protected:
    void leaveEvent(QEvent *) override { emit pointedAt(-1); }
    void focusOutEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    /// The second click would land on whatever has taken the applied change's place.
    void mouseDoubleClickEvent(QMouseEvent *) override {}
};

} // namespace gridwright
