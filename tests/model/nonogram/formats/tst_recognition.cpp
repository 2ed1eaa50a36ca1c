#include "model/base/limits.h"
#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_recognition {

class TestRecognition : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        addReadingColumns();
        addReading(".non as .txt", "rows\n1\ncolumns\n1\n", "1 | 1", "a.txt");
        addReading("judge as .non", "1 2\n#.\n", "#.", "a.non");
        addReading(".mk as .nin", "1 2\n1\n#\n1\n0\n", "1 | 1/0", "a.nin");
        addReading("two readings", "1\n1\n1\n1\n", "1: …--from cwd or --from grid");
        addReading("the extension settles it", "1\n1\n1\n1\n", "1 | 1", "a.CWD");
        addReading(".nin that starts like a board", "2 3\n1\n2\n1\n1 1\n2\n", "1/2/1 | 1 1/2");
        addReading("code fence",
                   "\n```xml\n<?xml "
                   "version='1.0'?>\n<puzzle>\n<solution><image>|X.|</image></solution></puzzle>\n```\n",
                   "#.");
        addReading("empty", " \n\n", "1: …empty");
        addReading("prose", "\nDear reader,\nthis is a letter.\n", "2: …expected a puzzle");
        addReading("binary", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16), "0: …not a text file");
        addReading("keywords far in", "description " + QByteArray(70'000, 'x') + "\nrows\n1\ncolumns\n1\n",
                   "1 | 1", "a.non");
        addReading("damaged, by its extension", "title \"Cat\"\n", "…“rows”", "a.non");
    }
    void reads() { checkReading(); }

    void aForcedFormatIsTheOnlyOneTried()
    {
        QCOMPARE(outcome(readPuzzles("1\n1\n1\n1\n", "a.cwd", Format::PlainGrid)), "#/#/#/#");
        QVERIFY(!readPuzzles("1 2\n#.\n", "a.txt", Format::Non));
    }

    void refusesPastTheLimits()
    {
        QVERIFY(outcome(QByteArray(limits::fileBytes + 1, '.')).contains("limit of 64 MiB"));
        QVERIFY(outcome(QByteArray("https://puzz.link/p?nonogram/1000/1000/\n").repeated(51))
                    .contains("more cells"));
    }

    void theTableFindsEachOfItsFormats()
    {
        for (const FormatInfo &info : allFormats()) {
            for (const QString &id : info.ids)
                QCOMPARE(formatWithId(id.toUpper()), info.format);
            QCOMPARE(formatOfFilter(info.dialogFilter()), info.format);
            QCOMPARE(saveFilters().contains(info.dialogFilter()), info.writable);
            QVERIFY(openFilters().first().contains("*." + info.extensions.first()));
        }
        QCOMPARE(formatOfFileName("고양이.v2.XML"), Format::Webpbn);
        QCOMPARE(formatOfFileName("a.txt"), Format::Judge);
        QCOMPARE(formatOfFileName("non"), std::nullopt);
        QCOMPARE(formatOfFilter(saveFilters().first()), nativeFormat);
    }
};

GRIDWRIGHT_TEST(TestRecognition)

} // namespace tst_recognition

#include "tst_recognition.moc"
