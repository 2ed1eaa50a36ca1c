#pragma once

#include "model/nonogram/editing/puzzle_document.h"
#include "tests/support/pictures.h"
#include "tests/ui/ui.h"
#include "widgets/nonogram/draw/puzzle_editor.h"
#include "widgets/shell/banner.h"

#include <QLabel>

namespace gridwright::test {

/// The Draw page alone in a window, with a picture and no undo history.
struct EditorBench
{
    explicit EditorBench(const QString &rows, const Palette &palette = {})
    {
        document.replacePicture({}, drawn(rows), palette);
        document.undoStack().clear();
        showWindow(editor);
    }

    QString shown() const { return drawing(document.picture().cells()); }
    QString label(const QString &name) const { return child<QLabel>(editor, name).text(); }

    /// Where the side panel's fields are, once the layout has settled. A scroll bar would narrow them.
    QRect fieldsPlace() const
    {
        // Each level of nested layouts takes a turn of the event loop.
        for (int level = 0; level < 6; ++level)
            QCoreApplication::processEvents();
        const auto &title = child<QWidget>(editor, "title");
        return {title.mapTo(&editor, QPoint()), title.size()};
    }

    Home home;
    PuzzleDocument document;
    Banner banner;
    PuzzleEditor editor{document, banner};
};

} // namespace gridwright::test
