#include "tests/model/problems/planted_faults.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

using namespace gridwright::test;

namespace tst_java_faults {

/// Apart from the other languages, since nearly all of its time goes to starting Java.
class TestJavaFaults : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_TOOL("javac"); }

    void theLinesHoldTheFault_data()
    {
        addFaultColumns();
        addFault("Blocks.java", {"rainbow >= bestRainbow", "rainbow > bestRainbow"},
                 "choosing: the program removes the group at");
        addFault("Blocks.java",
                 {"best) map[p.r][p.c] = -2", "best.subList(1, best.size())) map[p.r][p.c] = -2"},
                 "only in part");
        addFault("Blocks.java", {"map[k][c] >= 0", "map[k][c] >= -1"}, "moves a black block.");
        addFault("Blocks.java", {"turned[n - 1 - c][r]", "turned[c][r]"}, "swaps rows and columns");
        addFault("Blocks.java", {"turned;\n            gravity();", "turned;"},
                 "falling again: the block at");
        addFault("Blocks.java", {"static void gravity() {", "static void gravity() { gravity();"},
                 "StackOverflowError");
        addFault("Blocks.java", {"nr >= n", "nr > n"}, "Line 45 fails: ArrayIndexOutOfBoundsException");
    }

    void theLinesHoldTheFault() { verifyFaultOfRow(); }
};

GRIDWRIGHT_TEST(TestJavaFaults)

} // namespace tst_java_faults

#include "tst_java_faults.moc"
