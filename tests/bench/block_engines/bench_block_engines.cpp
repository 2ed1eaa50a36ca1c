#include "model/base/files.h"
#include "model/blocks/engine/fast_game.h"
#include "model/blocks/rules/board_text.h"
#include "model/blocks/rules/generator.h"
#include "tests/support/corpus.h"
#include "tests/support/measure.h"

#include <QProcess>
#include <QTemporaryDir>

#include <build_paths.h>
#include <cstdio>

using namespace gridwright;

namespace {

constexpr int rounds = 3;

struct Timing
{
    double ms = std::numeric_limits<double>::infinity();
    qint64 totalScore = 0;
};

/// A contestant's program, built with our compiler. It plays board after board in one process and times
/// itself, so that starting a process does not count against it.
class Baseline
{
public:
    bool build(const QString &source)
    {
        const QByteArray driver = R"(
            #include <ctime>
            #define main playOneBoard
            #include BASELINE
            #undef main
            int main() {
                const std::clock_t start = std::clock();
                while (playOneBoard() == 0) {}
                std::printf("%f\n", 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC);
            })";
        // Only main() may leave out its return statement.
        const auto code = readFile(source);
        const QString copy = m_folder.filePath("baseline.cpp");
        return code && writeFile(copy, code->left(code->lastIndexOf('}')) + "return 0; }\n")
               && writeFile(m_folder.filePath("driver.cpp"), driver)
               && QProcess::execute(COMPILER, {"-std=c++20", "-O3", "-DBASELINE=\"" + copy + u'"',
                                               m_folder.filePath("driver.cpp"), "-o", program()})
                      == 0;
    }

    Timing play(const QStringList &boards) const
    {
        QProcess process;
        process.start(program(), {});
        process.write(boards.join(QString()).toLatin1());
        process.closeWriteChannel();
        process.waitForFinished(-1);
        QByteArrayList lines = process.readAllStandardOutput().simplified().split(' ');
        Timing timing{lines.takeLast().toDouble()};
        for (const QByteArray &line : lines)
            timing.totalScore += line.toLongLong();
        return timing;
    }

private:
    QString program() const { return m_folder.filePath("baseline"); }

    QTemporaryDir m_folder;
};

/// From text to score, like the baseline.
Timing playFast(const QStringList &boards, FastGame::Instructions instructions)
{
    Timing timing;
    timing.ms = test::cpuMs([&] {
        for (const QString &text : boards)
            timing.totalScore += FastGame(parseBoard(text)->board.blocks, instructions).finish();
    });
    return timing;
}

bool measure(int side, int count, double target, const Baseline *baseline)
{
    QStringList boards;
    Random random(side);
    for (int index = 0; index < count; ++index)
        boards += boardText(generateBoard({side}, random));

    // In turns, so that a busy spell of the machine does not fall on one of them alone.
    const auto instructionSets = FastGame::supportedInstructions();
    Timing plain;
    std::vector<Timing> fast(instructionSets.size());
    for (int round = 0; round < rounds; ++round) {
        if (baseline)
            plain = std::ranges::min(plain, baseline->play(boards), {}, &Timing::ms);
        for (std::size_t set = 0; set < fast.size(); ++set)
            fast[set] = std::ranges::min(fast[set], playFast(boards, instructionSets[set]), {}, &Timing::ms);
    }

    bool met = true;
    for (std::size_t set = 0; set < fast.size(); ++set) {
        const bool isPortable = instructionSets[set] == FastGame::Instructions::Portable;
        std::printf("N = %3d, %4d boards, %-8s %8.3f ms CPU a game", side, count,
                    isPortable ? "portable" : "AVX2", fast[set].ms / count);
        if (baseline) {
            const bool agrees = fast[set].totalScore == plain.totalScore;
            std::printf(", baseline %8.3f ms: %4.1f times as fast (target %.0f)%s", plain.ms / count,
                        plain.ms / fast[set].ms, target, agrees ? "" : ", BUT THE SCORES DIFFER");
            met = met && agrees && plain.ms >= target * fast[set].ms;
        }
        std::printf("\n");
    }
    return met;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    Baseline built;
    const bool hasBaseline =
        !test::corpusPath().isEmpty() && built.build(test::corpusPath("../tools/plain_blocks.cpp"));
    if (!hasBaseline)
        std::printf("No baseline: it is built from ../tools/plain_blocks.cpp beside GRIDWRIGHT_CORPUS.\n");
    const Baseline *baseline = hasBaseline ? &built : nullptr;
    const std::array met{measure(20, 1000, 2, baseline), measure(100, 6, 4, baseline),
                         measure(200, 1, 4, baseline)};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
}
