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

/// Prints each figure beside its target. Only a wrong answer makes it fail.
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
        std::printf("%-10s %-13s %2d of %2zu right, slowest %7.1f ms, total %6.3f s",
                    qPrintable(comparison.set), comparison.cluesOnly ? "clues only" : "picture known", right,
                    set.size(), slowest, ours.cpuSeconds);
        if (comparison.factor == 0)
            std::printf(" (target: each within 10 s)");
        else if (!m_peer.isEmpty())
            printPeer(set, comparison, ours.cpuSeconds);
        std::printf("\n");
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
        std::printf("%d edits to verdict: median %.3f ms (target 1), 99th percentile %.2f ms (target 16), "
                    "slowest %.1f ms\n",
                    editCount, test::percentile(times, 0.5), test::percentile(times, 0.99),
                    std::ranges::max(times));
    }

    void checkLargePuzzle()
    {
        if (test::corpusPath().isEmpty())
            return;
        const ProgramRun run = runGridwright(
            {"check", "--json", "--clues-only", test::corpusPath("formats/non/dejoue-cauldron-512.non")});
        std::printf("cauldron, 512 x 512: %s in %.3f s, %.0f MB (target: under 1 GB)\n",
                    qPrintable(run.records().value(0)["verdict"].toString()), run.cpuSeconds,
                    run.peakMegabytes);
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
        std::printf("repair of drafts: %d of %zu line-solvable, %lld flips%s, total %.1f s\n", solvable,
                    set.size(), static_cast<long long>(changes),
                    test::corpusPath().isEmpty() ? "" : " (target 420)", seconds);
    }

private:
    void printPeer(const PuzzleSet &set, const Comparison &comparison, double ourSeconds) const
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
        std::printf(" | peer %6.2f s, %2d stopped at %d s | %.1f times less (target %.0f)", seconds, capped,
                    comparison.peerCap, seconds / ourSeconds, comparison.factor);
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
