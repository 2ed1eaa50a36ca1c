#pragma once

#include <QWidget>

namespace gridwright {

class PuzzleDocument;

/// Edits the title, author, copyright, licence and description.
class MetadataPanel : public QWidget
{
    Q_OBJECT

public:
    explicit MetadataPanel(PuzzleDocument &document, QWidget *parent = nullptr);
};

} // namespace gridwright
