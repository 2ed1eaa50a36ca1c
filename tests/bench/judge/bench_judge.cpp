#include "tests/model/problems/mistaken_program.h"
#include "tests/support/corpus.h"
#include "tests/support/measure.h"

#include <QCoreApplication>

using namespace gridwright;
using namespace gridwright::test;

namespace {

bool timeSolution(const char *what, const QString &name, double target)
{
    const SourceCode code = solution(name);
    bool passed = false;
    const double time = wallMs([&] {
        const Result<Judgement> judgement = judgeProgram(code, {}, {});
        passed = judgement && !judgement->report.failure;
    });
    return reportUnder(what, time, target, "ms") && passed;
}

bool timeDiagnosis(const char *what, const SourceCode &code, double target, const JudgeOptions &options = {})
{
    bool hasLines = false;
    const double time = wallMs([&] {
        const Result<Judgement> judgement = judgeProgram(code, {}, options);
        hasLines = judgement && judgement->fault && judgement->fault->lines;
    });
    return reportUnder(what, time, target, "ms") && hasLines;
}

bool nameCombinations()
{
    Random random(1);
    std::array<int, Combination::largest + 1> tried{};
    int missed = 0;
    for (const Combination &combination : allCombinations()) {
        if (combination.mistakes.size() == Combination::largest && !random.chance(0.05))
            continue;
        ++tried.at(combination.mistakes.size());
        if (!isNamedExactly(combination)) {
            std::printf("not named: %s\n", qPrintable(combination.ids().join(" + ")));
            ++missed;
        }
    }
    std::printf("%d mistakes, %d pairs and %d seeded triples: %d not named exactly\n", tried[1], tried[2],
                tried[3], missed);
    return missed == 0;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const std::array results{
        timeSolution("200 inputs in C++, with compiling", "blocks.cpp", 2000),
        timeSolution("200 inputs in Python", "blocks.py", 5000),
        timeDiagnosis("a traced fault in Python", solution("blocks.py", {"i, j, cells))", "j, i, cells))"}),
                      5000),
        timeDiagnosis(
            "a traced fault in C++, with all its headers",
            solution("blocks.cpp", {"<algorithm>", "<bits/stdc++.h>", "rainbow, y, x}", "rainbow, x, y}"}),
            5000),
        timeDiagnosis("the loop of a hang in C++, at a limit of 0.5 s",
                      solution("blocks.cpp", {"if (gone.empty()) break;",
                                              "if (gone.empty()) for (volatile int i = 0;; i = 1);"}),
                      10000, {.timeout = Seconds(0.5)}),
        nameCombinations()};
    return std::ranges::count(results, false) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
