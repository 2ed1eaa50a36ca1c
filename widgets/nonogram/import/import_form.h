#pragma once

#include "model/nonogram/imaging/candidates.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;
class QSpinBox;

namespace gridwright {

class InkPins;
class SizeField;

/// The controls for ImportSettings.
class ImportForm : public QWidget
{
    Q_OBJECT

public:
    explicit ImportForm(QWidget *parent = nullptr);

    ImportSettings settings() const;
    /// Emits nothing.
    void setSettings(const ImportSettings &settings);

    /// The size follows the crop's shape, or stays at a cell per pixel if it was.
    void setCrop(QRect crop);
    void addStroke(const SubjectStroke &stroke);
    void removeLastStroke();
    void stopRepairing();

    /// Shows where the automatic threshold fell, and which inks were chosen.
    void showOutcome(const Candidate &candidate);

signals:
    void changed();

private:
    void fitSizeToCrop();
    void followStyle();
    void followControls();

    QRect m_crop;
    QList<SubjectStroke> m_strokes;
    QComboBox *m_style;
    QCheckBox *m_repair;
    InkPins *m_pins;
    SizeField *m_size;
    QCheckBox *m_proportional;
    QSpinBox *m_inkCount;
    QSlider *m_threshold;
    QCheckBox *m_automatic;
    QCheckBox *m_inverted;
    QCheckBox *m_dithered;
    QSlider *m_brightness;
    QSlider *m_contrast;
    QCheckBox *m_cutOut;
};

} // namespace gridwright
