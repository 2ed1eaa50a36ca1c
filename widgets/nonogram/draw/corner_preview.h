#pragma once

#include <QWidget>

namespace gridwright {

class PictureModel;

/// The picture in small, without grid lines.
class CornerPreview : public QWidget
{
    Q_OBJECT

public:
    explicit CornerPreview(const PictureModel &picture, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const PictureModel &m_picture;
};

} // namespace gridwright
