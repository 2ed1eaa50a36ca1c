#pragma once

#include "model/nonogram/editing/collection_document.h"
#include "widgets/nonogram/publish/page_preview.h"

namespace gridwright {

/// The pages of a collection, kept up to date while they are visible.
class CollectionPreview : public PagePreview
{
    Q_OBJECT

public:
    explicit CollectionPreview(CollectionDocument &collection, QWidget *parent = nullptr);

    /// Turns to this puzzle, or with `alone` shows no other.
    void select(int row, bool alone = false);
    void setOptions(const SheetOptions &options);

signals:
    /// With rows of the collection.
    void flawsFound(const QList<gridwright::Flaw> &flaws);
    /// The rows as the pages number them. None while the pages are hidden, or show one puzzle alone.
    void ordered(const std::vector<int> &rows);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void announceOrder();
    void refreshSoon();
    void refresh();

    CollectionDocument &m_collection;
    SheetOptions m_options;
    int m_row = 0;
    bool m_alone = false;
    bool m_outdated = true;
    QTimer m_delay;
    JobRunner m_planner;
};

} // namespace gridwright
