#include "model/base/files.h"
#include "model/judge/java_names.h"
#include "model/judge/test_bed.h"
#include "tests/model/problems/mistaken_program.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_source_code {

namespace {

QString noteIds(const Judgement &judgement)
{
    QStringList ids;
    std::ranges::transform(judgement.report.notes, std::back_inserter(ids), &JudgeNote::id);
    return ids.join(u' ');
}

Judgement judgedC(const QStringList &edits, const JudgeOptions &options = patientOptions(200))
{
    return *judgeProgram(solution("blocks.c", edits), {}, options);
}

} // namespace

class TestSourceCode : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_TOOL("g++");
        SKIP_WITHOUT_TOOL("py", "python");
        SKIP_WITHOUT_TOOL("node");
        SKIP_WITHOUT_TOOL("javac");
    }

    void rightLogicIsSeenAndNothingIsLeft_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("notes");
        const auto add = [](const char *name, const QStringList &edits, const char *notes) {
            QTest::addRow("%s %s", name, notes) << name << edits << notes;
        };
        for (const char *name : {"blocks.c", "blocks.cpp", "blocks.py", "blocks.js", "clues.py"})
            add(name, {}, "");
        add("blocks.c", {"// ", ""}, "debug-output input-file");
        add("blocks.c", {R"(// freopen("input.txt", "r", stdin))", R"(freopen("out.txt", "w", stdout))"},
            "output-file");
        add("blocks.cpp",
            {"// ", "", "#include <tuple>", "#include <tuple>\n#include <span>\nstd::span<int> newer;"},
            "debug-output");
        add("blocks.py", {"# ", ""}, "debug-output input-file");
        add("blocks.py",
            {"# sys.stdin = open('../inputs/input.txt', 'r')",
             "import os; sys.stdin = open(os.path.dirname(__file__) + '/in.txt'); sys.stdout = "
             "open('a.txt', 'w')"},
            "input-file output-file");
        const auto addPython = [](const char *name, const QString &code, const QString &notes) {
            QTest::newRow(name) << "blocks.py"
                                << QStringList{"# sys.stdin = open('../inputs/input.txt', 'r')",
                                               "import os; " + code}
                                << notes;
        };
        addPython("an appended folder", "sys.stdin = open(os.getcwd() + '/data/input.txt')", "input-file");
        addPython("the size of the input",
                  "assert os.fstat(0).st_size > 0; word = 'a/b/input.txt'; assert len(word) == 13", "");
        addPython("no suffix", "sys.stdin = open('input'); word = 'output'", "input-file");
        addPython("a file beside debug output", "print('start', 1); sys.stdout = open('output.txt', 'w')",
                  "debug-output output-file");
        addPython("a log beside the answer", "open('out.txt', 'w').write('7')", "");
        add("blocks.js", {"// ", ""}, "debug-output input-file");
        QTest::newRow("a relative device") << "blocks.js" << QStringList{"/dev/stdin", "./dev/stdin"} << "";
        QTest::newRow("a device as a path")
            << "blocks.js" << QStringList{R"("/dev/stdin")", R"(require("path").resolve("/dev/stdin"))"}
            << "";
        QTest::newRow("a warning") << "blocks.py" << QStringList{"import sys", "import sys\nsys is 0"} << "";
        add("Blocks.java", {"_상어", "", "// ", ""}, "debug-output java-class input-file");
    }

    void rightLogicIsSeenAndNothingIsLeft()
    {
        QFETCH(QString, name);
        QFETCH(QStringList, edits);
        const QTemporaryDir temporary;
        const char *variable = isWindows ? "TMP" : "TMPDIR";
        const QByteArray usual = qgetenv(variable);
        const auto restore = qScopeGuard([&] { qputenv(variable, usual); });
        qputenv(variable, QFile::encodeName(QDir::toNativeSeparators(temporary.path())));

        const SourceCode code = solution(name, edits);
        QCOMPARE(languageOfText(code.text), name == u"blocks.c" ? SourceLanguage::Cpp : code.language);
        const Result<Judgement> judgement = judgeProgram(code, {}, patientOptions(6));
        QVERIFY2(judgement, judgement ? "" : qPrintable(judgement.error().cause));
        const std::optional<JudgeFailure> &failure = judgement->report.failure;
        QCOMPARE(failure ? failureId(failure->kind) : QString(),
                 judgement->report.notes.empty() ? "" : "rejected");
        QCOMPARE(judgement->fault && judgement->fault->text.startsWith("The logic is right"),
                 failure.has_value());
        QVERIFY(!failure || judgement->fault->lines || name == u"blocks.js");
        QCOMPARE(judgement->problem,
                 name == u"clues.py" ? JudgeProblem::NonogramClues : JudgeProblem::BlockGame);
        QTEST(noteIds(*judgement), "notes");
        QVERIFY(QDir(temporary.path()).isEmpty());
    }

    void aForgottenImportCrashesAsAtTheJudge()
    {
        const auto judgement = judgeProgram(solution("blocks.py", {"import sys", ""}), {}, patientOptions(1));
        QCOMPARE(judgement->report.failure->kind, FailureKind::Crash);
    }

    void aFileThatCannotBeGivenIsNamed()
    {
        const auto judgement = judgeProgram(
            solution("blocks.cpp", {"#ifndef ONLINE_JUDGE\n", "", "#endif\n", ""}), {}, patientOptions(3));
        QCOMPARE(judgement->report.failure->kind, FailureKind::Rejected);
        QVERIFY(judgement->fault->text.startsWith(
            R"(Line 19: The program reads “C:\Users\me\Desktop\input.txt”)"));
    }

    void aFileThatIsNeverOpenedIsNotBlamedForAConstantAnswer()
    {
        const auto judgement = judgeProgram(solution("blocks.cpp", {"#ifndef ONLINE_JUDGE", "if (N > 0) {\n",
                                                                    "#endif", "}", "answer +=", "answer *="}),
                                            {}, patientOptions(3));
        QCOMPARE(judgement->report.failure->kind, FailureKind::WrongAnswer);
    }

    void aProgramThatCrashesAfterItsCluesIsKnownByThem()
    {
        const auto judgement =
            judgeProgram(solution("clues.py", {"*runs)", "*runs)\nrows[n]"}), {}, patientOptions(3));
        QCOMPARE(judgement->problem, JudgeProblem::NonogramClues);
    }

    void aHeaderOfItsOwnFails()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("mine.h"), "#define EMPTY -2\n"));
        SourceCode code = solution("blocks.c", {"#define EMPTY -2", R"(#include "mine.h")"});
        code.path = folder.filePath("a.c");
        const auto judgement = judgeProgram(code, {}, patientOptions(3));
        QCOMPARE(noteIds(*judgement), "local-header");
        QCOMPARE(judgement->fault->lines, (LineRange{3, 3}));
    }

    void theLimitThatIsHitIsNamed()
    {
        if (isWindows)
            QSKIP("Windows does not limit files");
        for (const auto &[text, kind] :
             {std::pair("kept = []\nwhile True:\n    kept.append(b'x' * 10**8)\n", FailureKind::MemoryLimit),
              {"log = open('log', 'w')\nwhile True:\n    log.write('x' * 10**6)\n",
               FailureKind::FileLimit}}) {
            TestBed bed;
            QVERIFY(bed.prepare(*parseSourceCode(text, "a.py"), {}));
            QCOMPARE(failureOf(*bed.run({}, Seconds(600), {}), "0"), kind);
        }
    }

    void anotherLanguageIsNotTakenForPython()
    {
        QVERIFY(!parseSourceCode("import java.io.*\n", "Main.kt"));
        QVERIFY(!parseSourceCode("#!/usr/bin/ruby\ndef solve(n)\n", "solve"));
        QCOMPARE(parseSourceCode("def solve(n):\n", "solve.txt")->language, SourceLanguage::Python);
    }

    void findsTheClassesOfAJavaFile()
    {
        const JavaNames names = javaNamesIn(solution("Blocks.java").text);
        QCOMPARE(names.file, "BOJ_21609_상어");
        QCOMPARE(names.mainClass, "boj.gold.BOJ_21609_상어");
        QCOMPARE(javaNamesIn("class A { char c = '{'; static class B {} static void main(String[] a) {} }")
                     .mainClass,
                 "A");
    }

    void showsTheCompilersMessage()
    {
        for (const char *name : {"blocks.c", "blocks.py", "blocks.js"}) {
            const SourceCode code = solution(name, {"gravity()", "gravity(]"});
            const auto judgement = judgeProgram(code, {}, patientOptions(1));
            QVERIFY(!judgement);
            QCOMPARE(judgement.error().line, code.text.section("gravity(]", 0, 0).count(u'\n') + 1);
            QVERIFY2(judgement.error().cause.contains("gravity(]"), qPrintable(judgement.error().cause));
            QVERIFY2(judgement.error().cause.contains(name), qPrintable(judgement.error().cause));
            QVERIFY2(!judgement.error().cause.contains("solution."), qPrintable(judgement.error().cause));
        }
    }

    void pastedCodeCompilesAsWhicheverOfCAndCppItIs()
    {
        for (const char *text :
             {"#include <stdio.h>\nint new;\nint main() { return new; }",
              "#include <stdlib.h>\nint main() { int &a = *(int *)malloc(4); return a = 0; }"}) {
            TestBed bed;
            QVERIFY2(bed.prepare(*parseSourceCode(text, {}), {}), text);
        }
        QVERIFY(!TestBed().prepare(*parseSourceCode("int new;\nint main() {}", "a.cpp"), {}));
    }

    void aTracebackNamesTheUsersFileAlone()
    {
        TestBed bed;
        QVERIFY(bed.prepare(*parseSourceCode("n = int(input())\nprint(1 // n)\n", "mine.py"), {}));
        const QString errors = QString::fromUtf8(bed.run("0\n", Seconds(60), {})->errors);
        QVERIFY2(errors.contains(R"(File "mine.py", line 2)"), qPrintable(errors));
        QVERIFY2(errors.contains("print(1 // n)"), qPrintable(errors));
        QCOMPARE(errors.count("File "), 1);
    }

    void aCrashOnAnOrdinaryInputComesFirst()
    {
        const SourceCode code =
            *parseSourceCode("n = int(input().split()[0])\nprint(1 if n < 3 else unknown)\n", "a.py");
        const auto judgement = judgeProgram(code, JudgeProblem::BlockGame, patientOptions(1));
        QCOMPARE(judgement->report.failure->kind, FailureKind::Crash);
        QVERIFY(judgement->report.failure->errors().contains("NameError"));
    }

    void aProgramThatCannotReadBreaksNoRule()
    {
        const Judgement judgement = judgedC({"int score = 0;", "int score = 0; return 1;"});
        QCOMPARE(judgement.findings.brokenRules(), QStringList());
        QVERIFY(judgement.findings.peculiarities.value(0).contains("how it reads the input"));
    }

    void debugOutputHidesNoFaultAndItsBoardsAreCompared()
    {
        const Judgement judgement =
            judgedC({"// print", "print", "EMPTY -2", "EMPTY 7", "map[r][c] < 0",
                     "map[r][c] < 0 || map[r][c] == EMPTY", "[n - 1 - c][r]", "[c][n - 1 - r]"});
        QCOMPARE(noteIds(judgement), "debug-output");
        QCOMPARE(judgement.findings.suspects.at(0).combination.ids(), QStringList{"clockwise"});
        QVERIFY(judgement.findings.printout);
        QCOMPARE(judgement.findings.printout->lines->first, 1);
    }

    void saysWhatIsSpecialAboutACrashWithoutALine()
    {
        const Judgement crash =
            judgedC({"int count = 0,", "int searches = 0, count = 0,", "size = rainbows = 0;",
                     "size = rainbows = 0; if (++searches > 20) return 3;"});
        QCOMPARE(crash.report.failure->kind, FailureKind::Crash);
        QVERIFY(crash.findings.peculiarities.value(0).contains(
            "lone blocks on the board reaches 21. The program finished only games with at most 20"));
    }
};

GRIDWRIGHT_TEST(TestSourceCode)

} // namespace tst_source_code

#include "tst_source_code.moc"
