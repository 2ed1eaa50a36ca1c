#include "widgets/nonogram/puzzle_saver.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/imaging/source_image.h"
#include "widgets/shell/editor_tab.h"

#include <QDir>
#include <QRegularExpression>

namespace gridwright {

namespace {

/// A typed extension outranks the chosen filter.
Format formatOf(const SaveTarget &target)
{
    const Format filtered = formatOfFilter(target.filter).value_or(nativeFormat);
    if (formatInfo(filtered).extensions.contains(QFileInfo(target.path).suffix(), Qt::CaseInsensitive))
        return filtered;
    const std::optional<Format> named = formatOfFileName(target.path);
    return named && formatInfo(*named).writable ? *named : filtered;
}

/// Whether the name promises a kind of file that Save cannot write.
bool namesAnotherKind(const QString &path)
{
    if (const std::optional<Format> named = formatOfFileName(path))
        return !formatInfo(*named).writable;
    const QString extension = QFileInfo(path).suffix().toLower();
    return extension == u"pdf" || imageSuffixes().contains(extension);
}

} // namespace

PuzzleSaver::PuzzleSaver(EditorTab &tab, PuzzleDocument &document, const LiveCheck &check)
    : QObject(&tab), m_tab(tab), m_document(document), m_check(check)
{
    connect(&tab, &EditorTab::opened, this, [this] { m_acceptedLosses.clear(); });
}

QString PuzzleSaver::suggestedStem() const
{
    const Location &location = m_document.location();
    if (!location.path.isEmpty() && m_document.home().neighbourCount() == 0)
        return QFileInfo(location.path).dir().filePath(QFileInfo(location.path).completeBaseName());
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|])");
    QString title = QString(m_document.metadata().title).remove(unsafe).simplified().left(60);
    if (!title.isEmpty())
        return title;
    return m_document.home().neighbourCount() > 0 ? tr("Untitled")
                                                  : QFileInfo(m_document.displayName()).completeBaseName();
}

SaveTarget PuzzleSaver::targetIn(Format format) const
{
    const FormatInfo info = formatInfo(format);
    return {suggestedStem() + u'.' + info.extensions.first(), info.dialogFilter()};
}

void PuzzleSaver::saveTo(const SaveTarget &target, const Continuation &saved)
{
    const bool isPlainSave = target.filter.isEmpty();
    if (!isPlainSave && namesAnotherKind(target.path)) {
        ask(&m_tab, tr("Gridwright cannot save a puzzle as “%1”.").arg(QFileInfo(target.path).fileName()),
            tr("For PDF, SVG and PNG, use Print and Export."),
            {{tr("Save &As…"), [this, saved] { m_tab.saveAs(saved); }}});
        return;
    }
    const PuzzleHome &home = m_document.home();
    const Format format = isPlainSave ? home.format : formatOf(target);
    const auto save = [this, format, saved, path = target.path](bool inPlace) {
        confirmLosses(path, planSave(m_document.puzzle(), m_document.home(), format, inPlace), saved);
    };
    const bool overwritesHome = m_document.location().isAt(target.path);
    if (overwritesHome || home.neighbourCount() == 0 || format != home.format) {
        save(overwritesHome);
        return;
    }
    ask(&m_tab, tr("This puzzle is one of a set of %1.").arg(home.neighbourCount() + 1), {},
        {{tr("Save the &Whole Set"), [save] { save(true); }},
         {tr("Save This Puzzle &Alone"), [save] { save(false); }}});
}

void PuzzleSaver::confirmLosses(const QString &path, SavePlan plan, const Continuation &saved)
{
    const FormatInfo info = formatInfo(plan.home.format);
    const bool isUnique = m_check.verdict() && m_check.verdict()->kind == Verdict::Kind::Unique;
    if (!info.holds(Feature::Cells) && !m_document.unsolved() && !isUnique)
        plan.losses << tr("the way back to this picture: its clues are not proven unique");
    const Continuation write = [this, plan, saved, path] {
        m_tab.writeDocument(path, plan.encode, [this, home = plan.home, losses = plan.losses, saved] {
            m_document.setHome(home);
            m_acceptedLosses = losses;
            if (saved)
                saved();
        });
    };
    const bool overwritesHome = m_document.location().isAt(path);
    const auto isAccepted = [this](const QString &loss) { return m_acceptedLosses.contains(loss); };
    if (plan.losses.isEmpty() || (overwritesHome && std::ranges::all_of(plan.losses, isAccepted))) {
        write();
        return;
    }
    QList<Choice> choices{{tr("Save &Anyway"), write, QMessageBox::DestructiveRole}};
    if (info.format != nativeFormat || overwritesHome) {
        SaveTarget other = targetIn(nativeFormat);
        if (m_document.location().isAt(other.path)) // It would lead to this question again.
            other.path.insert(other.path.lastIndexOf(u'.'), "-2");
        choices.prepend({tr("Save as .&pbn…"), [this, other, saved] { m_tab.saveAs(other, saved); }});
    }
    ask(&m_tab, tr("Saving as %1 drops:").arg(QString("%1 (.%2)").arg(info.name, info.extensions.first())),
        "• " + plan.losses.join("\n• "), choices);
}

} // namespace gridwright
