#include "app/window/theme.h"
#include "tests/support/suite.h"
#include "widgets/controls/controls.h"
#include "widgets/shell/banner.h"

#include <QPushButton>
#include <QScrollBar>

using namespace gridwright;

namespace tst_style {

class TestStyle : public QObject
{
    Q_OBJECT

private slots:
    void onlyAnEnabledPrimaryButtonHasTheAccent()
    {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            applyTheme(theme);
            QPushButton button("Go");
            button.resize(100, 30);
            const auto fill = [&] { return button.grab().toImage().pixelColor(10, 15).rgb(); };
            const QPalette palette = QApplication::palette();
            QCOMPARE(fill(), palette.button().color().rgb());
            markAsPrimary(&button);
            QCOMPARE(fill(), palette.highlight().color().rgb());
            button.setEnabled(false);
            QCOMPARE(fill(), palette.button().color().rgb());
        }
    }

    void aBannerKeepsTheGraverTone()
    {
        Banner banner;
        const auto fill = [&] { return banner.grab().toImage().pixelColor(1, 1); };
        banner.showMessage(Tone::Error, "One");
        const QColor ofError = fill();
        banner.addMessage(Tone::Warning, "Two");
        QCOMPARE(fill(), ofError);
        banner.showMessage(Tone::Warning, "One");
        QVERIFY(fill() != ofError);
        banner.addMessage(Tone::Error, "Two");
        QCOMPARE(fill(), ofError);
    }

    void aScrollBarPagesAndDragsToItsEnds()
    {
        applyTheme(Theme::Light);
        QScrollBar bar(Qt::Vertical);
        bar.setRange(0, 900);
        bar.setPageStep(100);
        bar.resize(12, 400);
        QTest::mouseClick(&bar, Qt::LeftButton, {}, {6, 398});
        QCOMPARE(bar.value(), 100);
        QTest::mouseClick(&bar, Qt::LeftButton, {}, {6, 1});
        QCOMPARE(bar.value(), 0);
        QTest::mousePress(&bar, Qt::LeftButton, {}, {6, 20});
        for (const auto &[y, value] : {std::pair(200, 450), std::pair(399, 900)}) {
            QTest::mouseMove(&bar, {6, y});
            QCOMPARE(bar.value(), value);
        }
        QTest::mouseRelease(&bar, Qt::LeftButton, {}, {6, 399});
    }
};

GRIDWRIGHT_GUI_TEST(TestStyle)

} // namespace tst_style

#include "tst_style.moc"
