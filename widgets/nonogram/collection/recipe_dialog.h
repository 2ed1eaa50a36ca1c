#pragma once

#include "model/nonogram/editing/image_recipe.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace gridwright {

/// Asks once how several images become puzzles.
class RecipeDialog : public QDialog
{
    Q_OBJECT

public:
    /// With the collection's print settings it asks for the size too.
    RecipeDialog(int imageCount, const std::optional<SheetOptions> &settings, QWidget *parent);

    /// For a collection that will have so many puzzles.
    ImageRecipe recipe(int puzzleCount) const;
    /// The settings as a book on the paper that was chosen, if the puzzles are to fit one.
    std::optional<SheetOptions> book() const;

private:
    void showWhatApplies();

    std::optional<SheetOptions> m_settings;
    QFormLayout *m_form;
    QComboBox *m_style;
    QSpinBox *m_inks;
    QComboBox *m_size;
    QSpinBox *m_smallest;
    QSpinBox *m_largest;
    QCheckBox *m_inFives;
};

} // namespace gridwright
