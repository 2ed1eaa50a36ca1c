#include "widgets/nonogram/draw/new_puzzle.h"

#include "model/base/tr.h"
#include "widgets/nonogram/draw/size_dialogs.h"
#include "widgets/shell/question.h"

namespace gridwright {

namespace {

const Preference<QSize> newPuzzleSize{"nonogram/newSize", {20, 20}};

} // namespace

Puzzle signedByLastAuthor(Puzzle puzzle)
{
    puzzle.metadata.author = lastAuthor.value().trimmed();
    return puzzle;
}

void askForNewPuzzle(QWidget *parent, const std::function<void(const Puzzle &)> &made)
{
    auto *dialog =
        new SizeDialog(Tr::tr("New Puzzle"), newPuzzleSize.value(), SizeDialog::Proportions::Free, parent);
    openDialog(dialog, [dialog, made] {
        newPuzzleSize.set(dialog->chosenSize());
        made(signedByLastAuthor(Puzzle::fromPicture(Picture(dialog->chosenSize()))));
    });
}

} // namespace gridwright
