#include "model/base/files.h"
#include "model/nonogram/editing/clues_document.h"
#include "model/nonogram/editing/collection_model.h"
#include "model/nonogram/editing/collection_redraw.h"
#include "model/nonogram/editing/collection_repair.h"
#include "model/nonogram/editing/document_factories.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/editing/recovery_content.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/publish/print_settings.h"
#include "model/workspace/recovery.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_collection {

namespace {

const QByteArray foreignSet =
    "<puzzleset><title>Theirs</title><!-- about the set -->\n"
    "<puzzle><title>One</title><!-- kept --><solution><image>|X|</image></solution></puzzle>\n"
    "<puzzle type='triddler'><title>Odd</title></puzzle>\n"
    "<puzzle><title>Two</title><solution><image>|XX|</image></solution></puzzle></puzzleset>";

std::unique_ptr<CollectionDocument> collectionOf(const DocumentFactory &factory)
{
    return std::unique_ptr<CollectionDocument>(qobject_cast<CollectionDocument *>(factory.make().release()));
}

std::vector<Puzzle> puzzlesOf(const CollectionDocument &collection)
{
    std::vector<Puzzle> puzzles;
    for (const CollectionMember &member : collection.members())
        puzzles.push_back(*member.puzzle);
    return puzzles;
}

SavePlan planOf(CollectionDocument &collection, const QString &name)
{
    return *collection.planSave({name, formatInfo(nativeFormat).dialogFilter()})();
}

void changeAtRandom(CollectionDocument &collection, Random &random)
{
    QList<int> rows;
    for (int row = 0; row < collection.partCount(); ++row) {
        if (random.chance(0.3))
            rows << row;
    }
    const int place = random.below(collection.partCount() + 1);
    auto *part = static_cast<PuzzleDocument *>(rows.isEmpty() ? nullptr : collection.part(rows.first()));
    switch (random.below(part ? 11 : 8)) {
    case 7:
        collection.undoStack().undo();
        break;
    case 8:
        part->picture().edit({}, randomPicture(random, part->picture().cells().size()));
        break;
    case 9:
        part->setText(metadataFields.at(random.below(2)), QString::number(random.below(3)));
        break;
    case 10:
        part->transpose();
        break;
    case 0:
        collection.remove(rows);
        break;
    case 1:
        collection.duplicate(rows);
        break;
    case 2:
        collection.moveParts(rows, place);
        break;
    case 3:
        collection.sort(static_cast<SortKey>(random.below(4)), static_cast<Qt::SortOrder>(random.below(2)));
        break;
    case 4:
        collection.setTexts({}, rows,
                            {{metadataFields.at(random.below(5)), QString::number(random.below(20))}});
        break;
    case 5:
        collection.setInfo({}, {QString::number(random.below(3)), random.chance(0.5) ? "Kim" : ""});
        break;
    default:
        collection.insert({}, place,
                          {{std::make_shared<const Puzzle>(
                              Puzzle::fromPicture(randomPicture(random, {random.between(1, 4), 3})))}});
    }
}

} // namespace

class TestCollection : public QObject
{
    Q_OBJECT

private slots:
    void anyHistoryIsSavedRecoveredAndUndone()
    {
        for (int seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            const auto collection = collectionOf(documentFactory(*readPuzzles(foreignSet), {}));
            CollectionModel model(*collection);
            const QAbstractItemModelTester tester(&model);
            const std::vector<Puzzle> start = puzzlesOf(*collection);
            for (int step = 0; step < 30; ++step)
                changeAtRandom(*collection, random);

            const QByteArray bytes = planOf(*collection, "a.pbn").bytes;
            if (collection->partCount() > 0) {
                const PuzzleFile saved = *readPuzzles(bytes);
                QVERIFY(saved.puzzles == puzzlesOf(*collection) && saved.set == collection->info());
            }
            QVERIFY(bytes.contains("triddler") && bytes.contains("about the set"));
            const auto recovered =
                collectionOf(*recoveredCollection({.bytes = *collection->recoveryContent()()}));
            QCOMPARE(planOf(*recovered, "a.pbn").bytes, bytes);

            const std::vector<Puzzle> end = puzzlesOf(*collection);
            const int endIndex = collection->undoStack().index();
            collection->undoStack().setIndex(0);
            QVERIFY(puzzlesOf(*collection) == start && !collection->isModified());
            collection->undoStack().setIndex(endIndex);
            QVERIFY(puzzlesOf(*collection) == end);
        }
    }

    void anEditInPlaceIsSeenAndCheckedAgain()
    {
        const auto collection = collectionOf(documentFactory(*readPuzzles(foreignSet), {}));
        QTRY_VERIFY(!collection->isChecking());
        auto &part = *static_cast<PuzzleDocument *>(collection->part(1));
        part.replacePicture({}, drawn("#./.#"), {});
        QVERIFY(collection->isModified() && !collection->member(1).assessment
                && collection->member(0).assessment);
        QTRY_VERIFY(collection->member(1).assessment);
        QCOMPARE(collection->member(1).assessment->kind, Verdict::Kind::Ambiguous);

        const SavePlan plan = planOf(*collection, "a.pbn");
        QVERIFY(plan.losses.isEmpty() && plan.bytes.contains("<!-- kept -->"));
        collection->setSaved({}, collection->revision());
        QVERIFY(!collection->isModified());
        part.undoStack().undo();
        QVERIFY(collection->isModified());

        collection->setTexts({}, {0, 1}, {{MetadataField::Author, "Kim"}});
        QCOMPARE(part.metadata().author, "Kim");
        QCOMPARE(planOf(*collection, "a.pbn").losses, QStringList("the comments in the file"));
    }

    void undoBringsBackTheStyleAndLeavesNoSolutionInBareClues()
    {
        const auto drawing = std::make_shared<const Puzzle>(Puzzle::fromPicture(drawn("##")));
        const auto bare = std::make_shared<const Puzzle>(Puzzle{drawing->clues});
        CollectionDocument collection({{drawing, {}, {.imageStyle = "outline"}}, {bare}});
        for (const int row : {0, 1}) {
            auto &part = *static_cast<PuzzleDocument *>(collection.part(row));
            if (part.unsolved())
                part.showSolution(drawn("##"), SolutionOrigin::OnlySolution);
            part.replacePicture({}, drawn("#."), {});
            QVERIFY(collection.member(row).puzzle->picture
                    && collection.member(row).notes.imageStyle.isEmpty());
            collection.undoStack().undo();
        }
        QCOMPARE(collection.member(0).notes.imageStyle, "outline");
        QVERIFY(*collection.member(1).puzzle == *bare);
    }

    void cluesThatPassThroughAnotherSizeGetTheirPictureAndLocksBack()
    {
        Puzzle puzzle = Puzzle::fromPicture(drawn("#./.#"));
        puzzle.lockedCells = {{1, 1}};
        PuzzleDocument document(puzzle);
        for (const char *rows : {"#./.#/..", "#./.#/../.."})
            document.setClues({}, cluesOf(drawn(rows)));
        QVERIFY(
            document.planSave({"a.pbn"})()->losses.constFirst().endsWith("before its clues changed size"));
        document.setClues({}, puzzle.clues);
        QVERIFY(document.puzzle() == puzzle);
    }

    void typingInTwoPuzzlesAndInTheTitleStaysThreeSteps()
    {
        const auto collection = collectionOf(documentFactory(*readPuzzles(foreignSet), {}));
        const auto texts = [&] {
            return collection->nameOf(0) + u'|' + collection->nameOf(1) + u'|' + collection->info().title;
        };
        for (const int row : {0, 1}) {
            for (const char *title : {"O", "Owl"})
                static_cast<PuzzleDocument *>(collection->part(row))->setText(MetadataField::Title, title);
        }
        for (const char *title : {"M", "Mine"})
            collection->setInfo({}, {title}, 0);
        for (const char *expected : {"Owl|Owl|Theirs", "Owl|Two|Theirs", "One|Two|Theirs"}) {
            collection->undoStack().undo();
            QCOMPARE(texts(), expected);
        }
        QVERIFY(!collection->isModified());
    }

    void aDrawingThatContinuesAfterRetypedCluesReachesTheCollection()
    {
        CollectionDocument collection({{std::make_shared<const Puzzle>(
            Puzzle::fromPicture(drawn("###..../......./.....#./......#")))}});
        auto &part = *static_cast<PuzzleDocument *>(collection.part(0));
        part.check();
        const Picture wanted = drawn("####.../......./.....#./......#");
        part.setClues({}, cluesOf(wanted));
        QTRY_VERIFY(collection.member(0).puzzle->picture == wanted);
        QCOMPARE(planOf(collection, "a.pbn").losses, QStringList());
    }

    void commentsThatWouldStandOverAnotherPuzzleAreAskedAbout()
    {
        const QByteArray labelled =
            QByteArray(foreignSet).replace("<puzzle><title>Two", "<!-- by Kim --><puzzle><title>Two");
        for (const QByteArray &set : {foreignSet, labelled}) {
            const auto collection = collectionOf(documentFactory(*readPuzzles(set), {}));
            QCOMPARE(planOf(*collection, "a.pbn").losses, QStringList());
            collection->moveParts({1}, 0);
            QCOMPARE(planOf(*collection, "a.pbn").losses.filter("between comments and puzzles").size(),
                     set == labelled ? 1 : 0);
            collection->undoStack().undo();
            collection->replace({}, {{1, {collection->member(0).puzzle}}});
            QCOMPARE(planOf(*collection, "a.pbn").losses.filter("between comments and puzzles").size(),
                     set == labelled ? 1 : 0);
        }
    }

    void eachDrawingThatASaveDropsIsNamed()
    {
        const auto member = [](const QString &title) {
            const Puzzle puzzle{
                .clues = cluesOf(drawn("#.")), .metadata = {title}, .disputedPicture = drawn("##")};
            return CollectionMember{std::make_shared<const Puzzle>(puzzle)};
        };
        CollectionDocument collection({member("Owl"), member({})});
        QCOMPARE(planOf(collection, "a.pbn").losses,
                 QStringList({"the picture that disagrees with the clues of no. 1 (Owl)",
                              "the picture that disagrees with the clues of no. 2"}));
    }

    void repairingAllLeavesHardPuzzlesHard()
    {
        const auto hard =
            std::make_shared<const Puzzle>(Puzzle::fromPicture(*randomPuzzle({15, 15}, Grade::Hard, 1, {})));
        const auto ambiguous = std::make_shared<const Puzzle>(Puzzle::fromPicture(drawn("#./.#")));
        for (const RepairGoal goal : {RepairGoal::LineSolvable, RepairGoal::ByGivens}) {
            const MemberChanges repairs = repairMembers({{hard}, {ambiguous}}, goal, {}, {});
            QVERIFY(!repairs[0].puzzle && repairs[1].puzzle);
        }
        // A proof that took longer than a repair may take still stands.
        const auto proven = std::make_shared<const Assessment>(Assessment{.kind = Verdict::Kind::Unique});
        QVERIFY(
            !repairMembers({{.puzzle = ambiguous, .assessment = proven}}, RepairGoal::LineSolvable, {}, {})[0]
                 .puzzle);
    }

    void onlyAChangeThatWouldUndoAnEditIsReported()
    {
        const auto puzzle = std::make_shared<const Puzzle>(Puzzle::fromPicture(drawn("##")));
        CollectionDocument collection({{puzzle}, {puzzle}});
        const MemberChanges changes{{.puzzle = Puzzle::fromPicture(drawn("#."), {.inks = {Qt::blue}}),
                                     .before = collection.member(0)},
                                    {.before = collection.member(1)}};
        static_cast<PuzzleDocument *>(collection.part(0))->changeColors({}, {.inks = {Qt::red}});
        collection.remove({1});
        const ChangeReport report = applyChanges(collection, {}, changes);
        QCOMPARE(report.problems, QStringList("1 puzzle(s) changed meanwhile, and were left alone."));
        QCOMPARE(collection.member(0).puzzle->palette.color(1), QColor(Qt::red));
    }

    void repairsOutliveNewCreditsAndTellOfAnEdit()
    {
        const auto member = [](const QString &rows) {
            return CollectionMember{std::make_shared<const Puzzle>(Puzzle::fromPicture(drawn(rows)))};
        };
        CollectionDocument collection({member("#./.#"), member("#../..#")});
        const MemberChanges repairs =
            repairMembers(collection.members(), RepairGoal::ByGivens, {}, [](double) {});
        collection.setTexts({}, {0, 1}, {{MetadataField::Author, "Kim"}});
        static_cast<PuzzleDocument *>(collection.part(0))->changeColors({}, {.inks = {Qt::red}});
        collection.replace({}, {{1, member("#../.#.")}});
        const ChangeReport report = applyChanges(collection, {}, repairs);
        QCOMPARE(report.changed.size(), 1);
        QCOMPARE(report.problems, QStringList("1 puzzle(s) changed meanwhile, and were left alone."));
        QCOMPARE(collection.member(0).puzzle->metadata.author, "Kim");
        QCOMPARE(collection.member(0).puzzle->palette.color(1), QColor(Qt::red));
        QCOMPARE(collection.member(0).puzzle->clues.givens.size(), 1U);
    }

    void onlyTheChosenCopyIsRedrawnWhereverItHasMoved()
    {
        Picture stairs({20, 20});
        forEachCell(stairs.area(),
                    [&](Cell cell) { stairs[cell] = cell.column <= cell.row ? 1 : backgroundInk; });
        CollectionDocument collection({{std::make_shared<const Puzzle>(Puzzle::fromPicture(stairs))}});
        collection.duplicate({0});
        const SizeRule rule{.fits = [](const Puzzle &puzzle) { return puzzle.size().width() <= 10; }};
        const MemberChanges changes =
            shrinkMembers(collection.members({1}), rule, {nullptr, NoteStore({})}, {}, {});
        collection.duplicate({0});
        QCOMPARE(applyChanges(collection, {}, changes).changed.size(), 1);
        QList<int> widths;
        for (const Puzzle &puzzle : puzzlesOf(collection))
            widths << puzzle.size().width();
        QCOMPARE(widths, QList({20, 20, 10}));
    }

    void regradingMovesEachPuzzleOneGradeOrSaysWhyNot()
    {
        const auto member = [](const Picture &picture) {
            return CollectionMember{std::make_shared<const Puzzle>(Puzzle::fromPicture(picture))};
        };
        CollectionDocument collection({member(*randomPuzzle({15, 15}, Grade::Medium, 1, {})),
                                       member(drawn("##/##")), member(drawn("#./.#"))});
        const ChangeReport report =
            applyChanges(collection, "Easier", regradeMembers(collection.members(), -1, {}, {}));
        QCOMPARE(report.changed.size(), 1);
        QVERIFY(assessmentOf(*collection.member(0).puzzle, {}).grade == Grade::Easy);
        QCOMPARE(report.problems.size(), 2);
        QVERIFY(report.problems[0].contains("already") && report.problems[1].contains("no grade"));
    }

    void sortingByDifficultyGoesByTheWordsThatAreShown()
    {
        CollectionMembers members;
        for (const auto &[title, word, grade] : {std::tuple("A", "Hard", Grade::VeryEasy),
                                                 {"B", "Fiendish", Grade::VeryHard},
                                                 {"C", "", Grade::Medium},
                                                 {"D", "Fiendish", Grade::Easy},
                                                 {"E", "", Grade::VeryEasy}}) {
            members.push_back({.puzzle = std::make_shared<const Puzzle>(
                                   Puzzle{.metadata = {.title = title, .difficulty = word}}),
                               .assessment = std::make_shared<const Assessment>(
                                   Assessment{.grade = grade, .effort = numberOf(grade)})});
        }
        QCOMPARE(sortedRows(members, {}, SortKey::Difficulty, Qt::AscendingOrder),
                 (std::vector{4, 3, 1, 2, 0}));
    }

    void notesFindATitleThatSavingTrimmed()
    {
        const QByteArray notes = writeNotes({{1, "Two ", {.imagePath = "two.png"}}});
        QCOMPARE(collectionOf(documentFactory(*readPuzzles(foreignSet), notes))->member(1).notes.imagePath,
                 "two.png");
    }

    void repairingAmbiguousCluesSaysSoEvenBeforeTheyAreChecked()
    {
        CollectionDocument collection(
            {{std::make_shared<const Puzzle>(Puzzle{.clues = cluesOf(drawn("#./.#"))})}});
        const ChangeReport report = applyChanges(
            collection, {}, repairMembers(collection.members(), RepairGoal::ByGivens, {}, [](double) {}));
        QVERIFY(report.problems.join(u' ').contains("one of several solutions"));
    }

    void twinsAreFoundBehindAPuzzleThatDiffersInItsGivens()
    {
        const auto member = [](const Givens &given) {
            const Puzzle puzzle{.clues = cluesOf(drawn("#./.#"), given)};
            return CollectionMember{std::make_shared<const Puzzle>(puzzle)};
        };
        const CollectionDocument collection({member({Given{{0, 0}, 1}}), member({}), member({})});
        QVERIFY(!collection.twinOf(0) && collection.twinOf(1) == 2 && collection.twinOf(2) == 1);
    }

    void stoppedChecksAreUndecidedUntilTheyAreResumed()
    {
        const auto collection = collectionOf(documentFactory(*readPuzzles(foreignSet), {}));
        collection->stopChecking();
        QCOMPARE(collection->member(0).assessment->kind, Verdict::Kind::Undecided);
        collection->resumeChecking();
        QTRY_VERIFY(!collection->isChecking());
        QCOMPARE(collection->member(0).assessment->kind, Verdict::Kind::Unique);
    }

    void theStoredSamplesOpenWhole()
    {
        const Source source =
            readRecovery(*readFile(sourcePath("tests/samples/app/collection-2.recovery")))->source;
        const auto collection = collectionOf(*recoveredCollection(source));
        QCOMPARE(collection->info().title, "Winter");
        QCOMPARE(collection->nameOf(0) + collection->nameOf(1) + collection->nameOf(2), "TwoAddedOne");
        QVERIFY(planOf(*collection, "a.pbn").bytes.contains("triddler"));
        const PuzzleNotes &notes = collection->member(1).notes;
        QCOMPARE(notes.tracing.image.image().size(), QSize(2, 1));
        QCOMPARE(notes.link->path, "/puzzles/added.pbn");
        QCOMPARE(notes.link->fingerprint, fingerprintOf(*collection->member(1).puzzle));

        const PuzzleFile saved = *readPuzzleFile(sourcePath("tests/samples/app/collection-1.pbn"));
        QVERIFY(saved.savedAsCollection && saved.warnings.isEmpty() && saved.puzzles.size() == 2);
        QCOMPARE(saved.set.title, "Tea and wind");
        const SheetOptions print = overlaid({}, saved.set.print);
        QVERIFY(print.book && print.minimumCellMillimetres == 3.5);

        const QByteArray sample = *readFile(sourcePath("tests/samples/app/notes-1.cbor"));
        QCOMPARE(readNotes(sample, {"Added", "Added", "Added"})[1].tracing.place,
                 QTransform::fromScale(2, 1));
        QCOMPARE(readNotes(sample, {"Added", "Other"})[0].tracing.place, QTransform::fromScale(2, 1));

        const ClueDraft draft = *readClueDraft(*readFile(sourcePath("tests/samples/app/typed-1.gwclues")));
        QVERIFY((draft == ClueDraft{{"2r 1b\n1b", "1r\n1r 1"}, "Half done", {{u'r', QColor(0xd32424)}}}));
    }
};

GRIDWRIGHT_TEST(TestCollection)

} // namespace tst_collection

#include "tst_collection.moc"
