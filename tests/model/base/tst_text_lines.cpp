#include "model/base/text_lines.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace gridwright;

namespace tst_text_lines {

class TestTextLines : public QObject
{
    Q_OBJECT

private slots:
    void decodesUnicode()
    {
        const QString text = "3 4 고양이 кот\n##.#\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
              QStringConverter::Utf32LE, QStringConverter::Utf32BE})
            QCOMPARE(decodeText(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text)),
                     text);
        QCOMPARE(decodeText(text.toUtf8()), text);
    }

    void tellsOfUndecodableBytes()
    {
        bool undecodable = false;
        QCOMPARE(decodeText("caf\xe9 au lait", &undecodable), QString("caf\ufffd au lait"));
        QVERIFY(undecodable);
        QCOMPARE(decodeText("café \ufffd", &undecodable), QString("café \ufffd"));
        QVERIFY(!undecodable);
        QCOMPARE(decodeText("caf\xc3", &undecodable), QString("caf\ufffd"));
        QVERIFY(undecodable);
    }

    void unifiesLineEnds()
    {
        QCOMPARE(decodeText("a\r\nb\rc\r\r\nd\r\re\n\x1a"), QString("a\nb\nc\nd\n\ne\n"));
    }

    void numbersLines()
    {
        TextLines lines(u"\n \u00a0\n\tone \n\ntwo");
        const auto one = lines.nextFilled();
        QCOMPARE(one->text, u"one");
        QCOMPARE(one->number, 3);
        QVERIFY(lines.next()->text.isEmpty());
        QCOMPARE(lines.next()->number, 5);
        QVERIFY(!lines.next());
    }

    void parsesIntegers()
    {
        QCOMPARE(parseInteger(u"−12"), -12);
        QCOMPARE(parseInteger(u"+7"), 7);
        QCOMPARE(parseInteger(u"１２"), 12);
        QCOMPARE(parseInteger(u"99999999999999999999999"), std::numeric_limits<int>::max());
        for (const QStringView word : {u"", u"-", u"1.5", u"1x", u"--1"})
            QVERIFY(!parseInteger(word));
        QCOMPARE(parseIntegerPair(u" 3\u00a0\t4 "), std::pair(3, 4));
        QVERIFY(!parseIntegerPair(u"3 4 5"));
    }

    void quotesSafely()
    {
        QCOMPARE(excerpt(u"a\x1b[2J\tb"), QString("a\ufffd[2J b"));
        QCOMPARE(excerpt(QString(100, u'x')), QString(30, u'x') + u'…');
    }
};

GRIDWRIGHT_TEST(TestTextLines)

} // namespace tst_text_lines

#include "tst_text_lines.moc"
