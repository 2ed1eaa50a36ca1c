#pragma once

#include "model/nonogram/puzzle/picture.h"

#include <QWidget>

namespace gridwright {

class PictureModel;

/// The picture in small, without grid lines.
class CornerPreview : public QWidget
{
    Q_OBJECT

public:
    explicit CornerPreview(const PictureModel &picture, QWidget *parent = nullptr);

    /// Shows this instead, with the same colours, unless it is empty.
    void setProposal(const Picture &proposal);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const PictureModel &m_picture;
    Picture m_proposal;
};

} // namespace gridwright
