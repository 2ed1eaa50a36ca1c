#include "model/grid/shapes.h"
#include "model/grid/transforms.h"
#include "model/nonogram/editing/document_factories.h"
#include "model/nonogram/editing/inks.h"
#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/editing/recovery_content.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_puzzle_document {

namespace {

void editAtRandom(PuzzleDocument &document, Random &random)
{
    PictureModel &picture = document.picture();
    const Palette palette = picture.palette();
    const QSize size = picture.cells().size();
    const auto anyCell = [&] {
        return Cell{random.between(-1, size.height()), random.between(-1, size.width())};
    };
    const auto anyInk = [&](int lowest) {
        return static_cast<Ink>(random.between(lowest, palette.inkCount()));
    };
    const QRect frame(random.between(-2, 2), random.between(-2, 2), random.between(1, 9),
                      random.between(1, 9));
    switch (random.below(10)) {
    case 0:
        document.rearrange({}, Rearrangement::rotate(Turn::Clockwise));
        break;
    case 1:
        document.rearrange({}, Rearrangement::flip(Qt::Vertical));
        break;
    case 2:
        document.rearrange({}, Rearrangement::reframe(frame));
        break;
    case 3:
        document.changeColors({}, paletteOf(std::min(palette.inkCount() + 1, 5)));
        break;
    case 4:
        if (const Ink from = anyInk(1), into = anyInk(0); palette.inkCount() > 1 && from != into)
            document.replacePicture({}, withInkMerged(picture.committedCells(), from, into),
                                    withoutInk(palette, from));
        break;
    case 5:
        document.setText(static_cast<MetadataField>(random.below(5)), QString::number(random.below(3)));
        break;
    case 6:
        document.locks().edit({}, painted(document.locks().cells(), std::array{anyCell()}, 1));
        break;
    case 7:
        document.undoStack().undo();
        break;
    default:
        // Some strokes stay open, for the next edit to run into.
        picture.beginStroke();
        picture.paint(lineCells(anyCell(), anyCell()), anyInk(0));
        if (random.chance(0.8))
            picture.commitStroke({});
    }
}

} // namespace

class TestPuzzleDocument : public QObject
{
    Q_OBJECT

private slots:
    void anyEditsKeepTheCluesAndCanBeUndoneAndRedone()
    {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            PuzzleDocument document(Puzzle::fromPicture(randomPicture(random, {6, 4})));
            const Puzzle start = document.puzzle();
            for (int step = 0; step < 40; ++step) {
                editAtRandom(document, random);
                QVERIFY(document.clues().clues() == cluesOf(document.picture().cells()));
                QCOMPARE(document.locks().cells().size(), document.picture().cells().size());
                QVERIFY(std::ranges::max(document.picture().cells().values())
                        <= document.picture().palette().inkCount());
            }
            QUndoStack &history = document.undoStack();
            const Puzzle end = document.puzzle();
            const int endIndex = history.index();
            history.setIndex(0);
            QVERIFY(document.puzzle() == start);
            history.setIndex(endIndex);
            QVERIFY(document.puzzle() == end);
        }
    }

    void locksMoveWithThePicture()
    {
        PuzzleDocument document(
            {.clues = cluesOf(drawn("#..")), .picture = drawn("#.."), .lockedCells = {{0, 0}}});
        document.rearrange({}, Rearrangement::flip(Qt::Horizontal));
        QVERIFY((document.lockedCells() == std::vector<Cell>{{0, 2}}));
    }

    void theImageToTraceStaysUnderItsCells()
    {
        PuzzleDocument document(Puzzle::fromPicture(drawn("..../.#../....")));
        document.setTracing(QImage(8, 6, QImage::Format_Mono));
        const QPointF spot(1.5 / 4, 1.5 / 3);
        const auto inkAtSpot = [&] {
            const QPointF point = document.tracing().place.map(spot);
            return document.picture().cells()[{qFloor(point.y()), qFloor(point.x())}];
        };
        for (const Rearrangement &step :
             {Rearrangement::flip(Qt::Horizontal), Rearrangement::reframe({-2, 0, 6, 5}),
              Rearrangement::rotate(Turn::Clockwise), Rearrangement::shift({1, -1}),
              Rearrangement::flip(Qt::Vertical), Rearrangement::scale({15, 6}),
              Rearrangement::rotate(Turn::CounterClockwise)}) {
            document.rearrange({}, step);
            QCOMPARE(inkAtSpot(), 1);
        }
        while (document.undoStack().index() > 1) {
            document.undoStack().undo();
            QCOMPARE(inkAtSpot(), 1);
        }
        QCOMPARE(document.tracing().place, QTransform::fromScale(4, 3));
    }

    void aVerdictNeverOutlivesItsPicture()
    {
        PuzzleDocument document;
        const LiveCheck check(document);
        int verdicts = 0;
        connect(&check, &LiveCheck::changed, this, [&] {
            if (check.verdict()) {
                ++verdicts;
                QVERIFY(check.verdict()->solutions.front() == document.picture().cells());
            }
        });
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            document.picture().edit({}, randomPicture(random, {9, 9}));
            QVERIFY(!check.verdict());
            if (random.chance(0.3))
                QTest::qWait(1);
        }
        QTRY_VERIFY(check.verdict());
        QVERIFY(verdicts > 0);
    }

    void cluesAloneGetAPictureWithoutAnEdit()
    {
        PuzzleDocument document({.clues = cluesOf(drawn("###/.#."))});
        const LiveCheck check(document);
        QVERIFY(document.unsolved() && !document.puzzle().picture);
        QTRY_VERIFY(document.showsFoundPicture());
        QCOMPARE(drawing(document.picture().cells()), "###/.#.");
        QVERIFY(!document.isModified());
        QTRY_VERIFY(check.grade());
    }

    void aFoundPictureKeepsItsGivenCellsInOnePlace()
    {
        const Givens givens{{{0, 0}, 1}};
        PuzzleDocument document({.clues = cluesOf(drawn("#./.#"), givens)});
        QTRY_VERIFY(document.check().verdict());
        QVERIFY(document.clues().clues() == cluesOf(drawn("#./.#")));
        QVERIFY(document.givens() == givens);
    }

    void drawingOnAFoundPictureIsUndoneToTheCluesAlone()
    {
        const Puzzle bare{.clues = cluesOf(drawn("#./.#"))};
        PuzzleDocument document(bare);
        document.check();
        QTRY_VERIFY(document.showsFoundPicture());
        QVERIFY(document.puzzle() == bare);
        QCOMPARE(document.revision(), 0U);

        document.picture().edit({}, drawn("##/.#"));
        QVERIFY(!document.cluesAlone() && document.puzzle().picture == drawn("##/.#"));
        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QVERIFY(document.showsFoundPicture() && document.puzzle() == bare);
        document.undoStack().redo();
        QVERIFY(document.puzzle() == Puzzle::fromPicture(drawn("##/.#")));
    }

    void anyHistoryWithRetypedCluesIsUndoneAndRedone()
    {
        for (int seed = 0; seed < 25; ++seed) {
            Random random(seed);
            PuzzleDocument document(Puzzle::fromPicture(randomPicture(random, {5, 4})));
            const LiveCheck &check = document.check();
            const Puzzle start = document.puzzle();
            const auto isShown = [&] { return check.verdict().has_value(); };
            for (int step = 0; step < 12; ++step) {
                if (random.chance(0.3))
                    document.setClues({}, cluesOf(randomPicture(random, document.shownClues().size())));
                else if (random.chance(0.2))
                    document.transpose();
                else if (!document.unsolved())
                    editAtRandom(document, random);
                if (random.chance(0.7))
                    QVERIFY(QTest::qWaitFor(isShown));
            }
            QVERIFY(QTest::qWaitFor(isShown));
            const Puzzle end = document.puzzle();
            const int endIndex = document.undoStack().index();
            document.undoStack().setIndex(0);
            QVERIFY(document.puzzle() == start);
            document.undoStack().setIndex(endIndex);
            QVERIFY(document.puzzle() == end);
        }
    }

    void aSaveThatChangesTheVerdictSaysSoFirst()
    {
        Puzzle puzzle = Puzzle::fromPicture(drawn("#./.#"));
        puzzle.clues.givens = {{{0, 0}, 1}};
        PuzzleDocument document(puzzle);
        QCOMPARE(document.planSave({"a.non", formatInfo(Format::Non).dialogFilter()})()->losses,
                 QStringList({"the verdict (“Unique” becomes “Ambiguous”)", "the given cells"}));
        QCOMPARE(document.planSave({"a.pbn"})()->losses, QStringList());
    }

    void contradictoryCluesAreKept()
    {
        const Puzzle broken{.clues = {{{Run{2}}}, {{Run{1}}, {}}}};
        PuzzleDocument document(broken);
        const LiveCheck check(document);
        QTRY_VERIFY(check.verdict());
        QCOMPARE(check.verdict()->kind, Verdict::Kind::None);
        document.replacePicture({}, drawn("#."), {});
        document.undoStack().undo();
        QVERIFY(document.puzzle() == broken);
    }

    void runningOutOfTimeIsUndecidedUntilItKeepsTrying()
    {
        Random random(1);
        PuzzleDocument document({.clues = cluesOf(randomPicture(random, {20, 20}, 1, 0.45))});
        LiveCheck check(document, Seconds(0));
        QTRY_VERIFY(check.verdict());
        QCOMPARE(check.verdict()->kind, Verdict::Kind::Undecided);
        check.keepTrying();
        QTRY_VERIFY_WITH_TIMEOUT(check.verdict(), 120'000);
        QCOMPARE(check.verdict()->kind, Verdict::Kind::Ambiguous);
    }

    void retypedCluesChangeTheDrawingNoMoreThanTheyMust_data()
    {
        QTest::addColumn<QString>("corner");
        QTest::newRow("one diagonal") << ".....#./......#";
        QTest::newRow("the other") << "......#/.....#.";
    }

    void retypedCluesChangeTheDrawingNoMoreThanTheyMust()
    {
        QFETCH(QString, corner);
        PuzzleDocument document(Puzzle::fromPicture(drawn("###..../......./" + corner)));
        LiveCheck &check = document.check();
        const Picture wanted = drawn("####.../......./" + corner);
        document.setClues({}, cluesOf(wanted));
        QTRY_VERIFY(check.verdict() && !document.unsolved());
        QCOMPARE(check.verdict()->kind, Verdict::Kind::Ambiguous);
        QVERIFY(document.puzzle().picture == wanted);
        QCOMPARE(document.planSave({"a.pbn"})()->losses, QStringList());
    }

    void aSecondRetypingLeavesTheFirstInPlace()
    {
        for (const auto &[first, second] : {std::pair(Cell{2, 5}, Cell{3, 7}), {{2, 7}, {3, 5}}}) {
            Picture wanted = drawn("###...../......../......../........");
            PuzzleDocument document(Puzzle::fromPicture(wanted));
            LiveCheck &check = document.check();
            for (const Cell cell : {first, second}) {
                wanted[cell] = 1;
                document.setClues({}, cluesOf(wanted));
                QTRY_VERIFY(check.verdict() && !document.unsolved());
            }
            QVERIFY(document.puzzle().picture == wanted);
        }
    }

    void aFilesDisagreeingPictureMakesNoSolutionTheAuthors()
    {
        const Picture inFile = drawn("###..../......./.....#./......#");
        PuzzleDocument document(
            {.clues = cluesOf(drawn("####.../......./.....#./......#")), .disputedPicture = inFile});
        document.check();
        QTRY_VERIFY(document.showsFoundPicture());
        QVERIFY(!document.puzzle().picture && document.puzzle().disputedPicture == inFile);
    }

    void theAuthorsPictureOutlivesRetypedCluesNewInksAndACrash()
    {
        const Picture own = drawn("###/###");
        PuzzleDocument document(Puzzle::fromPicture(own));
        LiveCheck &check = document.check();
        document.setClues({}, cluesOf(drawn("#../.#.")));
        QTRY_VERIFY(check.verdict() && document.showsFoundPicture());
        Palette palette;
        palette.inks << Qt::red;
        document.changeColors({}, palette);
        QVERIFY(document.planSave({"a.pbn"})()->losses.contains("the picture that disagrees with the clues"));

        const auto recovered = recoveredPuzzle({.bytes = *document.recoveryContent()()})->make();
        const Puzzle back = static_cast<PuzzleDocument &>(*recovered).puzzle();
        QVERIFY(back.disputedPicture == own && back.clues == document.shownClues());
    }

    void recoveryRemembersWhatElseTheFileHolds()
    {
        const QByteArray plain = *writePuzzle(nativeFormat, Puzzle::fromPicture(drawn("#.")));
        const auto planAfterCrash = [&](const char *before, const QByteArray &extra) {
            const QByteArray bytes = QByteArray(plain).insert(plain.indexOf(before), extra);
            const auto opened = documentFactory(*readPuzzles(bytes), {}).make();
            const auto recovered = recoveredPuzzle({.bytes = *opened->recoveryContent()()})->make();
            recovered->setOpened(Source::Origin::Recovery, Location::ofFile("a.pbn"));
            static_cast<PuzzleDocument &>(*recovered).setText(MetadataField::Title, "Changed");
            return *recovered->planSave({"a.pbn"})();
        };
        QCOMPARE(planAfterCrash("<clues", "<!-- a note -->").losses, QStringList("the comments in the file"));
        QVERIFY(planAfterCrash("<puzzle ", "<title>Set</title>").bytes.contains("<title>Set</title>"));
    }
};

GRIDWRIGHT_TEST(TestPuzzleDocument)

} // namespace tst_puzzle_document

#include "tst_puzzle_document.moc"
