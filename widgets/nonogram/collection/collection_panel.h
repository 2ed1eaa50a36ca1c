#pragma once

#include <QWidget>

namespace gridwright {

class CollectionDocument;
class CollectionPreview;

/// Beside a collection's table: its own title and credits, and a preview of its pages.
class CollectionPanel : public QWidget
{
    Q_OBJECT

public:
    CollectionPanel(CollectionDocument &collection, QAction *print);

    CollectionPreview &preview() const { return *m_preview; }

private:
    CollectionPreview *m_preview;
};

} // namespace gridwright
