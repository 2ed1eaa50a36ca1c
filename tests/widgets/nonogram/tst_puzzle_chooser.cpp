#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/publish/puzzle_chooser.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_puzzle_chooser {

namespace {

using Model = PuzzleListModel;

std::vector<Puzzle> threePuzzles()
{
    Puzzle cluesOnly{cluesOf(drawn("##/#.")), {}, {"<i>Corner</i>"}};
    Puzzle impossible{{{{{2}}, {}}, {{{1}}, {}}}};
    return {cluesOnly, Puzzle::fromPicture(drawn("#./.#")), impossible};
}

QString verdicts(const QAbstractItemModel &model)
{
    QStringList words;
    for (int row = 0; row < model.rowCount(); ++row)
        words << model.index(row, Model::VerdictColumn).data().toString().section(u' ', 0, 0);
    return words.join(u' ');
}

std::shared_ptr<const PuzzleFile> shared(PuzzleFile file)
{
    return std::make_shared<const PuzzleFile>(std::move(file));
}

} // namespace

class TestPuzzleChooser : public QObject
{
    Q_OBJECT

private slots:
    void numbersPuzzlesAsTheirFileDoes()
    {
        PuzzleListModel model(Seconds(1), PuzzleListModel::Thumbnails::Hidden);
        model.append(shared({.puzzles = {Puzzle::fromPicture(drawn("#"))}, .origins = {{.number = 7}}}));
        QCOMPARE(model.items().first().name, "Puzzle 7");
    }

    void showsVerdictsAndThumbnails()
    {
        PuzzleChooser chooser(shared({.puzzles = threePuzzles()}), "set.pbn",
                              PuzzleChooser::Thumbnails::Shown);
        chooser.open();
        auto *view = chooser.findChild<QTreeView *>();
        QCOMPARE(verdicts(*view->model()), "Checking… Checking… Checking…");
        QTRY_COMPARE(verdicts(*view->model()), "Unique Ambiguous: No");

        const QModelIndex first = view->model()->index(0, Model::TitleColumn);
        QCOMPARE(first.data().toString(), "<i>Corner</i>");
        QVERIFY(first.data(Qt::ToolTipRole).toString().contains("&lt;i&gt;"));
        const QImage solved = first.data(Qt::DecorationRole).value<QIcon>().pixmap(40).toImage();
        QCOMPARE(solved.pixelColor(10, 30), QColor(Qt::black));
        QCOMPARE(solved.pixelColor(30, 30), QColor(Qt::white));

        QTest::keyClick(view, Qt::Key_Down);
        QTest::keyClick(view, Qt::Key_Return);
        QCOMPARE(chooser.result(), QDialog::Accepted);
        QCOMPARE(chooser.chosenIndex(), 1);
    }

    void givesNothingAwayToASolver()
    {
        const PuzzleChooser chooser(shared({.puzzles = threePuzzles()}), {},
                                    PuzzleChooser::Thumbnails::Hidden);
        QVERIFY(chooser.findChild<Model *>()->index(1, Model::TitleColumn).data(Qt::DecorationRole).isNull());
    }

    void verdictsFollowRowsThatMoveWhileChecked()
    {
        Model model(Seconds(60), Model::Thumbnails::Shown);
        const QAbstractItemModelTester tester(&model);
        model.append(threePuzzles());
        model.swapWithNext(1);
        model.append(threePuzzles());
        model.remove(0);
        QTRY_VERIFY(!model.isChecking());
        QCOMPARE(verdicts(model), "No Ambiguous: Unique Ambiguous: No");
    }

    void stoppingLeavesTheRestUndecided()
    {
        Model model(Seconds(60), Model::Thumbnails::Hidden);
        model.append(threePuzzles());
        model.stopChecking();
        QVERIFY(!model.isChecking());
        QCOMPARE(verdicts(model), "Undecided: Undecided: Undecided:");
    }
};

GRIDWRIGHT_GUI_TEST(TestPuzzleChooser)

} // namespace tst_puzzle_chooser

#include "tst_puzzle_chooser.moc"
