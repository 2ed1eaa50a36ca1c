#include "model/nonogram/formats/reading.h"
#include "model/nonogram/solver/verdict.h"
#include "tests/bench/solver/programs.h"
#include "tests/bench/solver/puzzle_sets.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/corpus.h"
#include "tests/support/measure.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace gridwright;
using namespace gridwright::bench;

namespace {

constexpr int editCount = 2000;
constexpr int patientCap = 60; // Seconds, where the target sets no cap on the peer.

struct Comparison
{
    QString set;
    bool cluesOnly;
    int peerCap;
    double factor; ///< How many times less CPU time than the peer is the target; 0 for none.
};

/// Prints each figure beside its target. A miss or a wrong answer makes it fail.
class SolverBenchmark
{
public:
    bool allRight() const { return m_allRight; }

    void compare(const Comparison &comparison)
    {
        PuzzleSet set = puzzleSet(comparison.set, m_scratch);
        std::erase_if(set, [](const Sample &sample) {
            return sample.file.endsWith("knotty.non") || sample.file.endsWith("faase.non");
        });
        if (set.empty())
            return;
        QStringList arguments{"check", "--json", "--jobs", "1"};
        if (comparison.cluesOnly)
            arguments << "--clues-only";
        for (const Sample &sample : set)
            arguments << sample.file;
        const ProgramRun ours = runGridwright(arguments);

        const QList<QJsonObject> records = ours.records();
        int right = 0;
        double slowest = 0;
        for (int i = 0; i < records.size(); ++i) {
            const QString verdict = records[i]["verdict"].toString();
            const QString expected = set.at(i).verdict;
            right +=
                (expected.isEmpty() ? verdict == "unique" || verdict == "ambiguous" : verdict == expected)
                    ? 1
                    : 0;
            slowest = std::max(slowest, records[i]["ms"].toDouble());
        }
        m_allRight = m_allRight && right == std::ssize(set);
        std::printf("%-10s %-13s %2d of %2zu right, slowest %7.1f ms, total %6.3f s\n",
                    qPrintable(comparison.set), comparison.cluesOnly ? "clues only" : "picture known", right,
                    set.size(), slowest, ours.cpuSeconds);
        if (comparison.factor == 0)
            expectUnder("  the slowest", slowest / 1000, 10, "s");
        else if (!m_peer.isEmpty())
            compareWithPeer(set, comparison, ours.cpuSeconds);
    }

    void timeEdits()
    {
        std::vector<Picture> pictures;
        for (const char *name : {"nonogram-db", "drafts"}) {
            for (const Sample &sample : puzzleSet(name, m_scratch))
                pictures.push_back(sample.puzzle.picture ? *sample.puzzle.picture
                                                         : checkClues(sample.puzzle.clues).solutions.at(0));
        }
        Random random(1);
        std::vector<double> times;
        for (int edit = 0; edit < editCount; ++edit) {
            Picture picture = pictures[edit % pictures.size()];
            Ink &ink = picture[{random.below(picture.height()), random.below(picture.width())}];
            ink = ink == backgroundInk ? 1 : backgroundInk;
            Verdict verdict;
            times.push_back(
                test::cpuMs([&] { verdict = checkPicture(picture, Stop().within(Seconds(10))); }));
            m_allRight = m_allRight && verdict.kind != Verdict::Kind::None;
        }
        expectUnder(QString("%1 edits to verdict, median").arg(editCount), test::percentile(times, 0.5), 1,
                    "ms");
        expectUnder("  99th percentile", test::percentile(times, 0.99), 16, "ms");
    }

    void checkLargePuzzle()
    {
        if (test::corpusPath().isEmpty())
            return;
        const ProgramRun run = runGridwright(
            {"check", "--json", "--clues-only", test::corpusPath("formats/non/dejoue-cauldron-512.non")});
        m_allRight = m_allRight && run.records().value(0)["verdict"] == "unique";
        expectUnder(QString("cauldron, 512 x 512, in %1 s").arg(run.cpuSeconds, 0, 'f', 3), run.peakMegabytes,
                    1024, "MB");
    }

    void repairDrafts()
    {
        const PuzzleSet set = puzzleSet("drafts", m_scratch);
        const QString out = m_scratch.filePath("repaired.pbn");
        int solvable = 0;
        qsizetype changes = 0;
        double seconds = 0;
        for (const Sample &sample : set) {
            QFile::remove(out);
            const ProgramRun run = runGridwright({"repair", "--json", sample.file, "-o", out, "--timeout",
                                                  sample.puzzle.size().width() <= 40 ? "1" : "10"});
            const auto file = readPuzzleFile(out);
            solvable += file && test::openCount(*file->puzzles.front().picture, 1) == 0 ? 1 : 0;
            changes += run.records().value(0)["changed"].toArray().size();
            seconds += run.cpuSeconds;
        }
        m_allRight = m_allRight && solvable == std::ssize(set);
        std::printf("repair of drafts: %d of %zu line-solvable, %lld changes, total %.1f s\n", solvable,
                    set.size(), static_cast<long long>(changes), seconds);
        // A smooth repair thickens strokes, which takes half as many cells again as the fewest would.
        if (!test::corpusPath().isEmpty())
            expectUnder("  changes", static_cast<double>(changes), 650, "");
    }

private:
    void expectUnder(const QString &what, double measured, double target, const char *unit)
    {
        m_allRight &= test::reportUnder(what, measured, target, unit);
    }

    void compareWithPeer(const PuzzleSet &set, const Comparison &comparison, double ourSeconds)
    {
        double seconds = 0;
        int capped = 0;
        for (const Sample &sample : set) {
            const ProgramRun run =
                runProgram(m_peer + QStringList{savedClues(sample, m_scratch)}, comparison.peerCap);
            if (!run.wasCapped && run.output.isEmpty())
                qFatal("The peer printed nothing for %s", qPrintable(sample.file));
            seconds += run.cpuSeconds;
            capped += run.wasCapped ? 1 : 0;
        }
        expectUnder(QString("  share of the peer's %1 s (%2 stopped at %3 s)")
                        .arg(seconds, 0, 'f', 2)
                        .arg(capped)
                        .arg(comparison.peerCap),
                    100 * ourSeconds / seconds, 100 / comparison.factor, "%");
    }

    QTemporaryDir m_folder;
    QDir m_scratch{m_folder.path()};
    QStringList m_peer = QProcess::splitCommand(qEnvironmentVariable("GRIDWRIGHT_PEER"));
    bool m_allRight = true;
};

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::printf("CPU time, on %s.\n", test::corpusPath().isEmpty() ? "generated puzzles" : "the corpus");
    SolverBenchmark benchmark;
    benchmark.checkLargePuzzle(); // First, because peak memory is only known for all programs together.
    benchmark.compare({"drafts", false, 1, 30});
    benchmark.compare({"wolter", true, patientCap, 15});
    benchmark.compare({"tournament", true, 2, 12});
    benchmark.compare({"drafts", true, 0, 0});
    benchmark.compare({"colour", true, patientCap, 1});
    benchmark.timeEdits();
    benchmark.repairDrafts();
    return benchmark.allRight() ? 0 : 1;
}
