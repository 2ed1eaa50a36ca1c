#pragma once

#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/editing/collection_edition.h"
#include "model/nonogram/publish/exporters.h"

class QPrinter;

namespace gridwright {

class Banner;

/// Takes puzzles of a collection to a printer or a file, with the questions and dialogs on the way. Nothing
/// with a flaw goes out unasked.
class Publisher : public QObject
{
    Q_OBJECT

public:
    /// What goes out, as it is when the user has answered.
    struct Selection
    {
        QList<int> rows;
        CollectionMembers members; ///< Of those rows.
        SheetOptions settings;
        QString fileStem;

        Edition edition() const { return editionOf(members, settings); }
    };
    using Selector = std::function<Selection(const Exporter &)>;

    /// `page` owns it and its dialogs.
    Publisher(CollectionDocument &collection, Selector selector, Banner &banner, QWidget *page);

    /// For showing progress.
    JobRunner &writer() { return m_writer; }
    void print();
    void exportAs(const Exporter &exporter);
    /// Drops what waits for the verdicts.
    void stopWaiting() { m_whenChecked = {}; }

    QString flawText(const Flaw &flaw) const;

private:
    /// Waits for the verdicts, and asks before going on with a flaw.
    void afterWarning(const QString &goOnText, const Exporter &exporter,
                      const std::function<void(const Selection &)> &then);
    void choosePrinter(const Booklet &booklet, const Selection &selection);
    void printOn(const std::shared_ptr<QPrinter> &printer, Selection selection);
    void exportTo(const QString &path, const Exporter &exporter, const Selection &selection);
    void showWritten(const QString &path, const Result<> &written, bool lacksCover = false);

    CollectionDocument &m_collection;
    Selector m_select;
    Banner &m_banner;
    QWidget *m_page;
    Continuation m_whenChecked;
    JobRunner m_writer;
};

} // namespace gridwright
