#pragma once

#include "tests/model/problems/mistaken_program.h"

#include <QTest>

namespace gridwright::test {

inline void addFaultColumns()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QStringList>("edits");
    QTest::addColumn<QString>("sentence");
}

/// The first of the edits is the fault.
inline void addFault(const char *name, const QStringList &edits, const char *sentence)
{
    QTest::addRow("%s %s", name, sentence) << name << edits << sentence;
}

inline void verifyFaultOfRow()
{
    QFETCH(QString, name);
    QFETCH(QStringList, edits);
    QFETCH(QString, sentence);
    JudgeOptions options = patientOptions(40);
    if (sentence.startsWith("The loop"))
        options = {.timeout = Seconds(0.5), .crashShrinkTime = Seconds(0)};
    const QString right = solution(name).text;
    const auto line = 1 + static_cast<int>(right.left(right.indexOf(edits.first())).count(u'\n'));
    const Result<Judgement> judgement = judgeProgram(
        solution(name, edits + (name.endsWith("java") ? QStringList{"_상어", ""} : QStringList())),
        JudgeProblem::BlockGame, options);
    QVERIFY2(judgement->fault, qPrintable(judgement->whyNoFault));
    const Fault &fault = *judgement->fault;
    QVERIFY2(fault.text.contains(sentence), qPrintable(fault.text));
    QVERIFY2(fault.lines->contains(line) && fault.lines->length() <= 30,
             qPrintable(
                 QString("%1 is not in %2 to %3").arg(line).arg(fault.lines->first).arg(fault.lines->last)));
}

} // namespace gridwright::test
