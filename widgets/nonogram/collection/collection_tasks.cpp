#include "widgets/nonogram/collection/collection_tasks.h"

#include "model/nonogram/editing/collection_document.h"
#include "model/workspace/workspace.h"
#include "widgets/nonogram/collection/recipe_dialog.h"
#include "widgets/nonogram/import/import_dialog.h"
#include "widgets/nonogram/publish/print_preferences.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/document_editor.h"
#include "widgets/shell/question.h"

#include <QFileInfo>

namespace gridwright {

CollectionTasks::CollectionTasks(CollectionDocument &collection, Workspace &workspace, DocumentEditor &editor)
    : m_collection(collection), m_workspace(workspace), m_editor(editor)
{
    connect(&collection.undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
        if (index < m_reportedStep && m_editor.banner().text() == m_report)
            m_editor.banner().hide();
    });
}

void CollectionTasks::run(const QString &undoText, const char *doneText, const Work &work, bool sorts)
{
    if (m_runner.isRunning()) { // A second task would cancel the first.
        m_editor.banner().showMessage(
            Tone::Info, tr("The puzzles are still being changed. Wait for that, or cancel it."));
        return;
    }
    const auto apply = [=, this](const MemberChanges &changes) {
        m_editor.finishStroke();
        const auto [names, problems] = applyChanges(m_collection, undoText, changes, sorts);
        const auto count = static_cast<int>(names.size());
        QString done = count > 0 || sorts ? tr(doneText, nullptr, count) : tr("No puzzle was changed.");
        constexpr int mostNamed = 8;
        if (count > 0)
            done += " (" + names.mid(0, mostNamed).join(", ") + (count > mostNamed ? ", …)" : ")");
        m_report = truncatedList(QStringList(done) + problems);
        m_reportedStep = m_collection.undoStack().index();
        m_editor.banner().showMessage(problems.isEmpty() ? Tone::Success : Tone::Warning, m_report);
    };
    m_runner.start([work](const JobRunner::Context &job) { return work(job.stop, job.progress); }, apply);
}

SizeRule CollectionTasks::bookRule() const
{
    const SheetOptions settings = printSettingsOf(m_collection);
    return settings.book ? sizesForBook(settings, m_collection.partCount()) : SizeRule();
}

void CollectionTasks::repairAll(RepairGoal goal)
{
    run(tr("Repair"), QT_TR_N_NOOP("Repaired %n puzzle(s)."),
        std::bind_front(repairMembers, m_collection.members(), goal));
}

void CollectionTasks::regrade(const QList<int> &rows, int step)
{
    run(step < 0 ? tr("Make Easier") : tr("Make Harder"),
        step < 0 ? QT_TR_N_NOOP("Made %n puzzle(s) easier.") : QT_TR_N_NOOP("Made %n puzzle(s) harder."),
        std::bind_front(regradeMembers, m_collection.members(rows), step));
}

void CollectionTasks::gradeAll()
{
    const auto grade = [this](bool shrinks) {
        run(tr("Adjust from Easy to Hard"),
            QT_TR_N_NOOP("Changed %n puzzle(s), and sorted all from easy to hard."),
            std::bind_front(gradeMembers, m_collection.members(), shrinks, bookRule().fits,
                            m_workspace.files()),
            true);
    };
    const QString question = tr("Change the pictures so that the puzzles range from easy to hard?");
    const QString details =
        tr("A few cells change to make a puzzle easier or harder. To keep the pictures as they "
           "are, sort by difficulty instead.");
    if (std::ranges::none_of(m_collection.members(), isAsDrawn))
        ask(&m_editor, question, details, {{tr("C&hange the Pictures"), std::bind_front(grade, false)}});
    else
        ask(&m_editor, question,
            details + "\n\n" + tr("Small puzzles make an easy start, but show less detail."),
            {{tr("&Keep the Sizes"), std::bind_front(grade, false)},
             {tr("Draw Some &Smaller"), std::bind_front(grade, true)}});
}

void CollectionTasks::makeSmaller(const QList<int> &rows)
{
    run(tr("Redraw Smaller"), QT_TR_N_NOOP("Redrew %n puzzle(s)."),
        std::bind_front(shrinkMembers, m_collection.members(rows), bookRule(), m_workspace.files()));
}

void CollectionTasks::restyle(const QList<int> &rows)
{
    if (rows.size() == 1) {
        restyleOne(rows.first());
        return;
    }
    auto *dialog = new RecipeDialog(static_cast<int>(rows.size()), std::nullopt, &m_editor);
    openDialog(dialog, [this, dialog, members = m_collection.members(rows)] {
        ImageRecipe recipe = dialog->recipe(m_collection.partCount());
        recipe.size = bookRule();
        run(tr("Change the Style"), QT_TR_N_NOOP("Redrew %n puzzle(s)."),
            std::bind_front(restyleMembers, members, recipe, m_workspace.files()));
    });
}

void CollectionTasks::restyleOne(int row)
{
    const QString path = m_collection.member(row).notes.imagePath;
    auto *dialog = new ImportDialog(
        [path, files = m_workspace.files()](const JobRunner::Context &job) {
            const Result<Source> source = files.read(path);
            return source ? loadImage(source->bytes, path, job.stop, job.progress) : source.error();
        },
        QFileInfo(path).fileName(), &m_editor);
    dialog->suggestLongerSide(ImageRecipe::like(m_collection.member(row)).size.largest);
    openDialog(dialog, [this, dialog, row, identity = m_collection.member(row).identity] {
        if (row >= m_collection.partCount() || m_collection.member(row).identity != identity)
            return;
        CollectionMember member = m_collection.member(row);
        Puzzle puzzle = dialog->outcome().puzzle;
        puzzle.metadata = member.puzzle->metadata;
        member.notes.tracing = {StoredImage(dialog->outcome().tracing),
                                QTransform::fromScale(puzzle.size().width(), puzzle.size().height())};
        member.notes.imageStyle.clear(); // A style alone would not give the crop and the rest again.
        m_collection.replace(
            tr("Change the Style"),
            {{row, {std::make_shared<const Puzzle>(std::move(puzzle)), member.origin, member.notes}}});
    });
}

} // namespace gridwright
