#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/import/crop_view.h"
#include "widgets/nonogram/import/import_dialog.h"
#include "widgets/shell/banner.h"

#include <QAbstractButton>
#include <QBuffer>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_import_dialog {

namespace {

/// Drawing and repairing take many seconds under sanitizers.
constexpr int patience = 120'000;

QImage imageOf(const QString &rows)
{
    return pictureImage(drawn(rows), paletteOf(3));
}

/// Black on the left, white on the right.
QImage ramp()
{
    QImage image(256, 128, QImage::Format_RGB32);
    forEachCell(image.rect(), [&](Cell cell) {
        image.setPixel(cell.point(), qRgb(cell.column, cell.column, cell.column));
    });
    return image;
}

void click(const QDialog &dialog, const char *name)
{
    dialog.findChild<QAbstractButton *>(name)->click();
}

QString verdictOf(const QDialog &dialog)
{
    return dialog.findChild<QLabel *>("verdict")->text();
}

bool openGallery(QDialog &dialog)
{
    dialog.open();
    return QTest::qWaitFor([&] { return dialog.findChild<QWidget *>("import")->isEnabled(); });
}

bool openAndLoad(QDialog &dialog)
{
    const bool isOpen = openGallery(dialog);
    click(dialog, "adjust");
    return isOpen;
}

QString importedBy(const ImportDialog &dialog)
{
    click(dialog, "import");
    if (!QTest::qWaitFor([&] { return dialog.result() == QDialog::Accepted; }))
        return "not accepted";
    return drawing(*dialog.outcome().puzzle.picture);
}

void drag(QWidget *widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

} // namespace

class TestImportDialog : public QObject
{
    Q_OBJECT

private slots:
    void importsAFileCellForCell()
    {
        QBuffer file;
        QVERIFY(imageOf("aab/.bb").save(&file, "png"));
        ImportDialog dialog({.location = {"sprite.png"}, .bytes = file.data()});
        QVERIFY(openAndLoad(dialog));
        QCOMPARE(importedBy(dialog), "aab/.bb");
        QCOMPARE(dialog.outcome().puzzle.palette, paletteOf(2));
        QVERIFY(dialog.outcome().tracing.isNull());
    }

    void enterImports()
    {
        ImportDialog dialog({.image = imageOf("##/#.")});
        QVERIFY(openGallery(dialog));
        QTest::keyClick(dialog.findChild<QListWidget *>("gallery"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(dialog.result(), QDialog::Accepted, patience);
    }

    void pixelArtIsRepairedOnlyOnRequest()
    {
        for (const int row : {0, 1}) {
            ImportDialog dialog({.image = imageOf("#./.#")});
            QVERIFY(openGallery(dialog));
            dialog.findChild<QListWidget *>("gallery")->setCurrentRow(row);
            QCOMPARE(importedBy(dialog) == "#./.#", row == 0);
        }
    }

    void stylesThatComeOutTheSameAreOfferedOnce()
    {
        QImage disc(301, 301, QImage::Format_ARGB32);
        disc.fill(Qt::white);
        forEachCell(disc.rect(), [&](Cell cell) {
            if (std::hypot(cell.row - 150, cell.column - 150) < 120)
                disc.setPixelColor(cell.point(), Qt::red);
        });
        ImportDialog dialog({.image = disc});
        QVERIFY(openGallery(dialog));
        const auto &gallery = *dialog.findChild<QListWidget *>("gallery");
        QTRY_VERIFY_WITH_TIMEOUT(gallery.isRowHidden(5), patience);
        QVERIFY(!gallery.isRowHidden(0) && !gallery.isRowHidden(4));
    }

    void theGalleryFollowsWhatWasAdjusted()
    {
        ImportDialog dialog({.image = ramp()});
        QVERIFY(openAndLoad(dialog));
        dialog.findChild<QSpinBox *>("width")->setValue(16);
        click(dialog, "adjust");
        auto *gallery = dialog.findChild<QListWidget *>("gallery");
        QCOMPARE(gallery->count(), 6);
        gallery->setCurrentRow(4);
        QVERIFY(importedBy(dialog).contains("c"));
        QCOMPARE(dialog.outcome().puzzle.size().height(), 8);
    }

    void importWaitsForTheLatestSettings()
    {
        ImportDialog dialog({.image = ramp()});
        QVERIFY(openAndLoad(dialog));
        dialog.findChild<QSpinBox *>("width")->setValue(4);
        auto *style = dialog.findChild<QComboBox *>("style");
        const int suggested = style->currentIndex();
        dialog.findChild<QSlider *>("threshold")->setValue(64);
        QCOMPARE(style->currentIndex(), suggested);
        style->setCurrentIndex(static_cast<int>(ImageStyle::Plain));
        click(dialog, "invert");
        QCOMPARE(importedBy(dialog), ".###/.###");
    }

    void theVerdictFollowsTheCrop()
    {
        ImportDialog dialog({.image = imageOf("#./.#")});
        QVERIFY(openAndLoad(dialog));
        QTRY_VERIFY_WITH_TIMEOUT(verdictOf(dialog).startsWith("Ambiguous"), patience);
        auto *view = dialog.findChild<CropView *>();
        QTest::keyClick(view, Qt::Key_Up, Qt::ShiftModifier);
        QTest::keyClick(view, Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(verdictOf(dialog).startsWith("Unique"), patience);
        QCOMPARE(importedBy(dialog), ".#");
    }

    void repairsAsItImports()
    {
        ImportDialog dialog({.image = imageOf("#./.#")});
        QVERIFY(openAndLoad(dialog));
        click(dialog, "repair");
        const Picture picture = drawn(importedBy(dialog));
        QCOMPARE(checkPicture(picture).kind, Verdict::Kind::Unique);
        QCOMPARE(dialog.findChild<QLabel *>("verdictNote")->text(), "Repair changed 2 cell(s).");
    }

    void tracingGivesAnEmptyPictureAndTheCrop()
    {
        ImportDialog dialog({.image = ramp()});
        QVERIFY(openAndLoad(dialog));
        dialog.findChild<CropView *>()->setCrop({128, 0, 128, 128});
        click(dialog, "trace");
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.outcome().puzzle.picture, Picture({50, 50}));
        QCOMPARE(dialog.outcome().tracing.size(), QSize(128, 128));
        QCOMPARE(qRed(dialog.outcome().tracing.pixel(0, 0)), 128);
    }

    void aBadFileIsNamed()
    {
        ImportDialog dialog({.location = {"folder/<b>.png"}, .bytes = "not pixels"});
        dialog.open();
        QTRY_VERIFY(dialog.findChild<Banner *>()->text().startsWith("<b>.png: this is not an image"));
        dialog.accept();
        QVERIFY(dialog.isVisible());
    }

    void aBrushDrawsStrokesAndLeavesTheFrame()
    {
        CropView view;
        view.resize(276, 148);
        view.setImage(ramp());
        view.setCrop(view.image().rect());
        QList<SubjectStroke> strokes;
        connect(&view, &CropView::strokeDrawn, [&](const SubjectStroke &stroke) { strokes << stroke; });
        view.setTool(CropView::Tool::Remove);
        drag(&view, {110, 90}, {50, 30});
        QTest::keyClick(&view, Qt::Key_Right);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(strokes, (QList<SubjectStroke>{{QPolygon(QList<QPoint>{{100, 80}, {40, 20}}), false},
                                                {QPolygon({QPoint(44, 20)}), false}}));
        QCOMPARE(view.crop(), view.image().rect());
    }

    void theMouseDrawsResizesAndMovesTheFrame()
    {
        CropView view;
        view.resize(276, 148); // The image at its own size, ten pixels in.
        view.setImage(ramp());
        view.setCrop(view.image().rect());
        drag(&view, {110, 90}, {50, 30});
        QCOMPARE(view.crop(), QRect(QPoint(40, 20), QPoint(100, 80)));
        drag(&view, {111, 60}, {131, 70});
        QCOMPARE(view.crop(), QRect(QPoint(40, 20), QPoint(120, 80)));
        drag(&view, {80, 60}, {5, 70});
        QCOMPARE(view.crop(), QRect(QPoint(0, 30), QPoint(80, 90)));
    }
};

GRIDWRIGHT_GUI_TEST(TestImportDialog)

} // namespace tst_import_dialog

#include "tst_import_dialog.moc"
