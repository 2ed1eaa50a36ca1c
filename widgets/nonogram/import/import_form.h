#pragma once

#include "model/nonogram/imaging/import.h"

#include <QWidget>

class QCheckBox;
class QSlider;
class QSpinBox;

namespace gridwright {

class SizeField;

/// The controls for ImportSettings.
class ImportForm : public QWidget
{
    Q_OBJECT

public:
    explicit ImportForm(QWidget *parent = nullptr);

    ImportSettings settings() const;
    /// Starts from the image's default settings. Emits nothing.
    void reset(const SourceImage &source);
    /// The size follows the crop's shape, or stays at a cell per pixel if it was.
    void setCrop(QRect crop);
    /// Moves the slider to where the automatic threshold fell.
    void showThreshold(int threshold);

signals:
    void changed();

private:
    void fitSizeToCrop();
    void enableWhatApplies();

    QRect m_crop;
    SizeField *m_size;
    QCheckBox *m_proportional;
    QSpinBox *m_inkCount;
    QSlider *m_threshold;
    QCheckBox *m_automatic;
    QCheckBox *m_inverted;
    QCheckBox *m_dithered;
};

} // namespace gridwright
