#include "model/nonogram/publish/sheet.h"

#include "model/base/tr.h"

namespace gridwright {

void SheetOptions::setBook(bool isBook)
{
    book = isBook;
    if (minimumCellMillimetres == (isBook ? usualMinimumCellMillimetres : bookMinimumCellMillimetres))
        minimumCellMillimetres = isBook ? bookMinimumCellMillimetres : usualMinimumCellMillimetres;
}

QString SheetOptions::bookTitle() const
{
    return title.trimmed().isEmpty() ? Tr::tr("Nonograms") : title;
}

QString SheetEntry::gradeText() const
{
    return gridwright::gradeText(puzzle.metadata, assessmentOrNull());
}

QString SheetEntry::difficultyText() const
{
    const bool hasLength = puzzle.metadata.difficulty.trimmed().isEmpty() && assessment && assessment->effort;
    return joinNonEmpty({gradeText(), hasLength ? lengthName(*assessment->effort) : QString()});
}

QString joinNonEmpty(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

} // namespace gridwright
