#include "model/nonogram/publish/sheet.h"

namespace gridwright {

QString SheetEntry::gradeText() const
{
    const QString own = puzzle.metadata.difficulty.simplified();
    return own.isEmpty() && assessment && assessment->grade ? gradeName(*assessment->grade) : own;
}

QString SheetEntry::difficultyText() const
{
    const bool hasLength = puzzle.metadata.difficulty.trimmed().isEmpty() && assessment && assessment->effort;
    return joinedFacts({gradeText(), hasLength ? lengthName(*assessment->effort) : QString()});
}

QString joinedFacts(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

} // namespace gridwright
