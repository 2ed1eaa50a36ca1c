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
{}

bool CollectionTasks::isBusy()
{
    if (m_runner.isRunning())
        m_editor.banner().showMessage(
            Tone::Info, tr("The puzzles are still being changed. Wait for that, or cancel it."));
    return m_runner.isRunning();
}

SizeRule CollectionTasks::bookRule() const
{
    const SheetOptions settings = printSettingsOf(m_collection);
    return settings.book ? sizesForBook(settings, m_collection.partCount()) : SizeRule();
}

void CollectionTasks::report(const QString &done, const QStringList &problems)
{
    m_editor.banner().showMessage(problems.isEmpty() ? Tone::Success : Tone::Warning,
                                  truncatedList(QStringList(done) + problems));
}

void CollectionTasks::repairAll(RepairGoal goal)
{
    if (isBusy())
        return;
    m_runner.start(
        [members = m_collection.members(), goal](const JobRunner::Context &job) {
            return repairMembers(members, goal, job.stop, job.progress);
        },
        [this](MemberRepairs repairs) {
            m_editor.finishStroke();
            const RepairReport result = applyRepairs(m_collection, std::move(repairs));
            report(tr("Repaired %n puzzle(s).", nullptr, result.repaired), result.problems);
        });
}

void CollectionTasks::regrade(const QList<int> &rows, int step)
{
    if (isBusy())
        return;
    m_runner.start(
        [members = m_collection.members(rows), step](const JobRunner::Context &job) {
            return regradeMembers(members, step, job.stop, job.progress);
        },
        [this, step, rows](MemberRepairs repairs) {
            m_editor.finishStroke();
            const RepairReport result = applyRepairs(m_collection, std::move(repairs),
                                                     step < 0 ? tr("Make Easier") : tr("Make Harder"), rows);
            report(step < 0 ? tr("Made %n puzzle(s) easier.", nullptr, result.repaired)
                            : tr("Made %n puzzle(s) harder.", nullptr, result.repaired),
                   result.problems);
        });
}

template <typename Work>
void CollectionTasks::redraw(const QString &undoText, const Work &work)
{
    if (isBusy())
        return;
    m_runner.start([work, files = m_workspace.files()](
                       const JobRunner::Context &job) { return work(files, job.stop, job.progress); },
                   [this, undoText](RedrawResult redrawing) {
                       m_editor.finishStroke();
                       const int count = applyRedrawing(m_collection, undoText, redrawing);
                       report(redrawing.sorts ? tr("Changed %n puzzle(s), and sorted all from easy to hard.",
                                                   nullptr, count)
                                              : tr("Redrew %n puzzle(s).", nullptr, count),
                              redrawing.problems);
                   });
}

void CollectionTasks::gradeAll()
{
    redraw(tr("Grade the Puzzles"), std::bind_front(graded, m_collection.members(), bookRule().fits));
}

void CollectionTasks::makeSmaller(const QList<int> &rows)
{
    redraw(tr("Redraw Smaller"), std::bind_front(shrinkMembers, m_collection.members(rows), bookRule()));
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
        redraw(tr("Change the Style"), std::bind_front(restyleMembers, members, recipe));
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
    openDialog(dialog, [this, dialog, row, identity = m_collection.identityOf(row)] {
        if (row >= m_collection.partCount() || m_collection.identityOf(row) != identity)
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
        emit restyledOne(row);
    });
}

} // namespace gridwright
