#include "model/nonogram/editing/nonogram_document.h"

#include "model/nonogram/imaging/source_image.h"

#include <QDir>
#include <QRegularExpression>

namespace gridwright {

namespace {

/// A typed extension outranks the chosen filter. Nothing if it promises a file that Save cannot write.
std::optional<Format> formatOfTarget(const SaveTarget &target)
{
    const QString extension = QFileInfo(target.path).suffix().toLower();
    const Format filtered = formatOfFilter(target.filter).value_or(nativeFormat);
    if (formatInfo(filtered).extensions.contains(extension))
        return filtered;
    if (const std::optional<Format> named = formatOfFileName(target.path))
        return formatInfo(*named).writable ? named : std::nullopt;
    return extension == u"pdf" || imageSuffixes().contains(extension) ? std::nullopt
                                                                      : std::optional(filtered);
}

} // namespace

bool NonogramDocument::savesInPlace() const
{
    return Document::savesInPlace() && formatInfo(m_storage.format).writable;
}

QStringList NonogramDocument::saveFilters() const
{
    return gridwright::saveFilters(hasParts());
}

SaveTarget NonogramDocument::suggestedTarget() const
{
    return targetIn(savesInPlace() ? m_storage.format : nativeFormat);
}

SaveTarget NonogramDocument::targetIn(Format format) const
{
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|])");
    QString stem = title().remove(unsafe).simplified().left(60);
    if (const QFileInfo own(location().path); Document::savesInPlace())
        stem = own.dir().filePath(own.completeBaseName());
    else if (stem.isEmpty())
        stem = QFileInfo(displayName()).completeBaseName();
    const FormatInfo info = formatInfo(format);
    return {stem + u'.' + info.extensions.first(), info.dialogFilter()};
}

SavePlanner NonogramDocument::planSave(const SaveTarget &target)
{
    const std::optional<Format> format = target.filter.isEmpty() ? m_storage.format : formatOfTarget(target);
    if (!format) {
        return [] {
            return Problem{tr("Gridwright cannot save in this format. For PDF, SVG and PNG, use Publish.")};
        };
    }
    const bool overwritesOwnFile = location().isAt(target.path);
    std::optional<SaveTarget> lossless;
    if (*format != nativeFormat || overwritesOwnFile) {
        lossless = targetIn(nativeFormat);
        if (location().isAt(lossless->path)) // It would lead to the same question again.
            lossless->path.insert(lossless->path.lastIndexOf(u'.'), "-2");
    }
    // A collection keeps the original bytes for later saves, wherever it is saved. A lone puzzle does not.
    const bool keepsFile = hasParts() || (overwritesOwnFile && *format == m_storage.format);
    const Storage after{*format, keepsFile ? m_storage.file : nullptr};
    return [this, planner = planIn(*format, overwritesOwnFile), lossless, after] {
        Result<SavePlan> plan = planner();
        if (plan) {
            const FormatInfo info = formatInfo(after.format);
            plan->formatName = QString("%1 (.%2)").arg(info.name, info.extensions.first());
            plan->lossless = lossless;
            plan->written = [this, after] { setStorage(after); };
        }
        return plan;
    };
}

} // namespace gridwright
