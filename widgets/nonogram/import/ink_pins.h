#pragma once

#include <QWidget>

class QHBoxLayout;

namespace gridwright {

/// A button for each ink of a drawing in colour. An ink that is pinned stays through all other changes.
class InkPins : public QWidget
{
    Q_OBJECT

public:
    explicit InkPins(QWidget *parent = nullptr);

    const QList<QColor> &pinned() const { return m_pinned; }
    /// Emits nothing.
    void showInks(const QList<QColor> &inks, const QList<QColor> &pinned);

signals:
    void changed();

private:
    void choose(const QColor &ink);

    QList<QColor> m_pinned;
    QHBoxLayout *m_buttons;
};

} // namespace gridwright
