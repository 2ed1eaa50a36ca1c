#include "model/judge/code_outline.h"
#include "tests/model/problems/planted_faults.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_faults {

class TestFaults : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_TOOL("g++");
        SKIP_WITHOUT_TOOL("py", "python");
    }

    /// Between them, the samples keep the board in a global array, in vectors, in lists, and in a copy that
    /// replaces it.
    void theLinesHoldTheFault_data()
    {
        addFaultColumns();
        addFault("blocks.py", {"max(groups)", "max(groups, key=lambda g: g[0])"},
                 "choosing: the program removes the group at");
        addFault("blocks.py", {"in cells:\n        board", "in cells[1:]:\n        board"},
                 "removing: line 44 removes the group only in part");
        addFault("blocks.py", {"in (0, board[i][j])", "in (0, board[x][y])"},
                 "The search may have missed it");
        addFault(
            "blocks.py",
            {"board = [list(row) for row in zip(*board)][::-1]", "turned(board)", "\n\n\nscore = 0",
             "\ndef turned(old):\n    new = [list(row) for row in zip(*old)][::-1]; return new\nscore = 0"},
            "turning: line 46 works out the right board, but the program goes on with the old one.");
        addFault("blocks.py", {"score += size ** 2", "score = size * size"}, "Every board is right");
        addFault("blocks.py", {"== -1:", "== -7:", "[y] >= 0", "[y] >= -1"},
                 "falling: line 18 moves a black block.");
        addFault("blocks.py", {"zip(*board)][::-1]", "zip(*board[::-1])]"},
                 "turning: the program turns the board clockwise");
        addFault("blocks.py", {"    gravity()\n    # print", "    # print"}, "falling again: the block at");
        addFault(
            "blocks.py",
            {"zip(*board)][::-1]", "zip(*board[::-1])]",
             "board[x][y], board[floor][y] = board[floor][y], board[x][y]",
             "held = board[x][y]\n                board[x][y] = -2\n                board[floor][y] = held",
             "import sys\n# sys.stdin = open('../inputs/input.txt', 'r')\ninput = sys.stdin.readline\n",
             "\n"},
            "the program turns the board clockwise, but");
        // The falls and the turn stand in one loop.
        const QStringList inOneLoop{
            "    gravity()\n    board = [list(row) for row in zip(*board)][::-1]\n    gravity()\n",
            "    for half in range(2):\n"
            "        for y in range(N):\n"
            "            for x in range(N - 1, -1, -1):\n"
            "                while x + 1 < N and board[x][y] >= 0 and board[x + 1][y] == -2:\n"
            "                    board[x][y], board[x + 1][y] = -2, board[x][y]\n"
            "                    x += 1\n"
            "        old = [row[:] for row in board]\n"
            "        for x in range(N * (half == 0)):\n"
            "            for y in range(N):\n"
            "                board[x][y] = old[y][~x]\n"};
        addFault("blocks.py",
                 inOneLoop
                     + QStringList{"    for x in range(N - 1, -1, -1):\n                while",
                                   "    for x in range(N):\n                while"},
                 "stays in the air");
        addFault("blocks.py", inOneLoop + QStringList{"[row[:] for row in board]", "board[:]"},
                 "turning: the board does not come out turned");
        addFault("blocks.py", {"[y] = -2", "[y] = 0"}, "empty cells count as rainbows");
        addFault("blocks.py", {"exit()", "print('done'); exit()"}, "The logic is right");
        addFault("blocks.py", {"size ** 2", "size * 2"}, "Every board is right");
        addFault(
            "blocks.py",
            {"size ** 2", "size * min(size, 3)", "    for x, y in cells:\n        board[x][y] = -2\n",
             "    for x, y in cells[0::4]: board[x][y] = -2\n    for x, y in cells[1::4]: board[x][y] = -2\n"
             "    for x, y in cells[2::4]: board[x][y] = -2\n    for x, y in cells[3::4]: board[x][y] = "
             "-2\n"},
            "score 16 in total, and the program prints 12.");
        addFault("blocks.py", {"0 <= nx < N", "0 <= nx <= N"}, "Line 32 fails: IndexError");
        addFault("blocks.py", {"if not groups:", "while not groups: pass\n    if not groups:"},
                 "The loop on line 38 does not end.");
        addFault("blocks.cpp", {"rainbow, y, x}", "rainbow, x, y}"}, "anchor further down");
        addFault("blocks.cpp", {"gone) A[y][x] = 9", "gone) if (A[y][x]) A[y][x] = 9"}, "only in part");
        addFault("blocks.cpp", {"if (A[y][x] == -1) floor", "if (A[y][x] == -3) floor"},
                 "line 14 moves a black block.");
        addFault("blocks.cpp",
                 {"B[x][N - 1 - y]", "B[x][y]", "vector<vector<int>> A;", "", "void fall()",
                  "void fall(vector<vector<int>> &A)", "fall();", "fall(A);", "A.assign(N, vector<int>(N))",
                  "vector A(N, vector<int>(N))"},
                 "swaps rows and columns");
        addFault("blocks.cpp",
                 {"gone.empty()", "gone.size() < 3", "vector<vector<int>> A;", "", "void fall()",
                  "void fall(vector<vector<int>> &A)", "fall();", "fall(A);", "A.assign(N, vector<int>(N))",
                  "vector A(N, vector<int>(N))"},
                 "the program removes nothing");
        addFault("blocks.cpp", {"- y];\n        fall();", "- y];"}, "falling again: the block at");
        addFault("blocks.cpp", {"ny < 0 || ", ""}, "Line 38 fails: index -1 out of bounds");
        addFault("blocks.c", {"if (map[i / 20][i % 20] == 0)", "if (0)"}, "choosing: the program removes");
        addFault("blocks.c", {"d < 4", "d < 8"}, "not joined by their sides");
        addFault("blocks.c", {"gravity();\n        rotate", "rotate"}, "falling: the block at");
        addFault("blocks.c", {"[n - 1 - c][r]", "[c][n - 1 - r]"}, "clockwise");
        addFault("blocks.c", {"if (count == 0) break;", "if (count == 0) continue;"},
                 "The loop on line 56 does not end.");
    }

    void theLinesHoldTheFault() { verifyFaultOfRow(); }

    void mistakesThatTheBoardsRuleOutAreNotNamed()
    {
        const auto judgement = judgeProgram(solution("blocks.py", {"[y] = -2", "[y] = -1"}),
                                            JudgeProblem::BlockGame, patientOptions(40));
        QCOMPARE(judgement->fault->text, "Step 1, removing: line 44 does not leave the group’s cells empty.");
        QCOMPARE(judgement->fault->namedLine, 44);
        // Blocks that never fall give the same scores.
        QVERIFY(judgement->findings.suspects.empty());
    }

    void aWrongScoreIsNamedBesideTheWrongBoardThatComesAfterIt()
    {
        const auto judgement = judgeProgram(
            solution("blocks.py", {"size ** 2", "size * 2", "zip(*board)][::-1]", "zip(*board[::-1])]"}),
            JudgeProblem::BlockGame, patientOptions(40));
        QCOMPARE(judgement->findings.suspects.size(), 1);
        QVERIFY(judgement->findings.suspects.front().combination.ids().contains("clockwise"));
        QCOMPARE(judgement->findings.suspects.front().combination.mistakes.size(), 2);
    }

    void aPaddedBoardWithNumbersOfItsOwnIsFollowed()
    {
        const QString padded = "[[9] * (N + 2)] + [[9] + [int(v) or 7 for v in input().split()] + [9] for _ "
                               "in range(N)] + [[9] * (N + 2)]";
        const QString text = "N, M = map(int, input().split())\nb = " + padded
                             + "\nfor r in range(1, N + 1):\n"
                               "    for c in range(1, N + 1):\n        if b[r][c] == -1:\n            "
                               "b[r][c] = None\nprint(5)\n";
        const auto judgement =
            judgeProgram(*parseSourceCode(text.toUtf8(), "a.py"), JudgeProblem::BlockGame, patientOptions(1));
        QVERIFY2(judgement->findings.game, qPrintable(judgement->whyNoFault));
        QCOMPARE(judgement->findings.game->frames.front().right.width(), 2);
    }

    void javaScriptKeepsTheDiagnosisByScores()
    {
        SKIP_WITHOUT_TOOL("node");
        const auto judgement = judgeProgram(*parseSourceCode("console.log(0)\n", "a.js"),
                                            JudgeProblem::BlockGame, patientOptions(5));
        QVERIFY(judgement->report.failure && !judgement->fault);
        QVERIFY(judgement->whyNoFault.contains("only Python, C, C++ and Java"));
    }

    void findsFunctionsAndLoopsInAnyStyleOfBraces()
    {
        const CodeOutline outline({.text = "void f(int a,\n  int b)\n{ // {\nfor (;;)\n{\n  for (int i = 0; "
                                           "i < 3; i++)\n    g(\"}\");\n}\n}\nint x;\n"});
        QCOMPARE(outline.functionAt(7), (LineRange{1, 9}));
        QCOMPARE(outline.lineCount(), 10);
        QCOMPARE(outline.functionAt(10), std::nullopt);
        QCOMPARE(outline.loopsAt(7).size(), 2U);
        QCOMPARE(outline.loopsAt(7).front().lines, (LineRange{4, 8}));
        QCOMPARE(outline.loopsAt(7).back().lines, (LineRange{6, 7}));
    }
};

GRIDWRIGHT_TEST(TestFaults)

} // namespace tst_faults

#include "tst_faults.moc"
