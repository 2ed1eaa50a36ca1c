#include "model/base/limits.h"
#include "model/nonogram/editing/inks.h"
#include "model/nonogram/puzzle/look_alikes.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_inks {

class TestInks : public QObject
{
    Q_OBJECT

private slots:
    void mergingRenumbersLaterInks()
    {
        QCOMPARE(drawing(withInkMerged(drawn("abc."), 1, 3)), "bab.");
        QCOMPARE(drawing(withInkMerged(drawn("abc."), 2, backgroundInk)), "a.b.");
        QCOMPARE(drawing(inverted(drawn("abc."), 2)), "a.cb");
    }

    void pastingAddsOnlyTheColoursInUse()
    {
        const Palette from{Qt::white, {Qt::blue, Qt::red, Qt::black}};
        const InkedPicture adapted = mappedToPalette({}, {drawn("bc."), from});
        QCOMPARE(drawing(adapted.picture), "ba.");
        QCOMPARE(adapted.palette.inks, (QList<QColor>{Qt::black, Qt::red}));
    }

    void aFullPaletteLendsItsNearestInk()
    {
        Palette full{Qt::white, QList<QColor>(limits::inks, Qt::black)};
        full.inks[1] = Qt::red;
        const InkedPicture adapted = mappedToPalette(full, {drawn("a"), {Qt::white, {QColor(240, 10, 10)}}});
        QCOMPARE(drawing(adapted.picture), "b");
        QVERIFY(adapted.palette == full);
    }

    void lookAlikesNameTheSightThatConfusesThem()
    {
        const auto visionOf = [](QRgb first, QRgb second) {
            const QList<LookAlike> found = lookAlikes({Qt::white, {QColor(first), QColor(second)}});
            return found.isEmpty() ? std::nullopt : std::optional(found.first().vision);
        };
        QVERIFY(visionOf(0x000000, 0xd9412b) == std::nullopt);
        QVERIFY(visionOf(0x102030, 0x142438) == Vision::Full);
        QVERIFY(visionOf(0xc04020, 0x508020) == Vision::RedGreenBlind);
        QVERIFY(visionOf(0xd02020, 0x3060f0) == Vision::Greyscale);
        QCOMPARE(lookAlikes({Qt::white, {QColor(0xfafafa)}}).first().first, backgroundInk);
    }

    void namesFollowTheirInks()
    {
        const Palette named{
            Qt::white, {Qt::blue, Qt::red, Qt::black}, {{1, "Sky"}, {2, "Roof"}, {3, "Line"}}};
        QCOMPARE(withoutInk(named, 2).names, (QMap<Ink, QString>{{1, "Sky"}, {2, "Line"}}));
        QCOMPARE(mappedToPalette({}, {drawn("bc"), named}).palette.names,
                 (QMap<Ink, QString>{{1, "Line"}, {2, "Roof"}}));
        const Palette own{Qt::white, {Qt::red}, {{1, "Rose"}}};
        QVERIFY(mappedToPalette(own, {drawn("b"), named}).palette == own);
    }

    void everySuggestionPassesTheWarning()
    {
        for (Palette palette : {Palette(), Palette{Qt::black, {Qt::white}}}) {
            while (palette.inkCount() < 7) {
                const QList<QColor> colors = suggestedInks(palette);
                QVERIFY(colors.size() >= 6);
                palette.inks.append(QColor());
                for (const QColor &color : colors) {
                    palette.inks.last() = color;
                    QVERIFY(lookAlikes(palette).isEmpty());
                }
                palette.inks.last() = colors.first();
            }
        }
    }

    void suggestedInksCanBeToldApart()
    {
        Palette palette;
        while (palette.inkCount() < limits::inks)
            palette.inks.append(suggestedInks(palette).first());
        QCOMPARE(std::ranges::count(lookAlikes(palette), Vision::Full, &LookAlike::vision), 0);
    }
};

GRIDWRIGHT_TEST(TestInks)

} // namespace tst_inks

#include "tst_inks.moc"
