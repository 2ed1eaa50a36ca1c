#pragma once

#include "model/nonogram/puzzle/puzzle.h"
#include "widgets/controls/preferences.h"

class QWidget;

namespace gridwright {

/// The last name that the user typed as an author.
inline const Preference<QString> lastAuthor{"nonogram/lastAuthor"};

Puzzle withLastAuthor(Puzzle puzzle);
/// Asks for a size without blocking, and gives an empty or a random puzzle by the last author.
void askForNewPuzzle(QWidget *parent, const std::function<void(const Puzzle &)> &made);

} // namespace gridwright
