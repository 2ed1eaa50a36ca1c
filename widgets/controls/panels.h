#pragma once

#include "model/base/tone.h"

#include <QIcon>
#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace gridwright {

class IconLabel;

/// The column of controls at the right of a page. Its width does not follow its texts, which change all the
/// time, unless its controls need more.
class SidePanel : public QWidget
{
public:
    enum class Width { Normal, ForTables };

    explicit SidePanel(Width width = Width::Normal, QWidget *parent = nullptr);

    QVBoxLayout &column() const { return *m_column; }
    QSize sizeHint() const override;

private:
    Width m_width;
    QVBoxLayout *m_column;
};

/// The box in which a page says how things stand: a title, an explanation, and the controls that follow
/// from it.
class Card : public QWidget
{
public:
    /// The two labels get the object names `name` + "Title" and `name` + "Details".
    explicit Card(const QString &name, QWidget *parent = nullptr);

    /// Empty parts take no room.
    void setMessage(Tone tone, const QIcon &icon, const QString &title, const QString &details = {});
    QLabel &titleLabel() const { return *m_title; }
    QLabel &detailsLabel() const { return *m_details; }
    /// Under the explanation.
    QVBoxLayout &column() const { return *m_column; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
    IconLabel *m_icon;
    QLabel *m_title;
    QLabel *m_details;
    QVBoxLayout *m_column;
};

} // namespace gridwright
