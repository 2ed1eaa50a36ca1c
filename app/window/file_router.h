#pragma once

#include "model/workspace/source.h"

#include <QObject>

class QMimeData;

namespace gridwright {

class EditorTab;
class NonogramTab;

/// Hands files, dropped data and pasted data to the tab that suits their content.
class FileRouter : public QObject
{
    Q_OBJECT

public:
    FileRouter(NonogramTab &puzzles, EditorTab &boards, QObject *parent = nullptr);

    /// Called for each tab that got nothing.
    using Idle = std::function<void(EditorTab &)>;

    /// Each tab takes the first file that suits it. Until that is known, `current` shows progress and errors.
    void openFiles(const QStringList &paths, EditorTab &current, const Idle &idle = {});

    static bool canOpen(const QMimeData &data);
    void open(const QMimeData &data, EditorTab &current);

signals:
    /// The tab that is about to be given something.
    void routed(gridwright::EditorTab *tab);

private:
    NonogramTab &m_puzzles;
    EditorTab &m_boards;
};

} // namespace gridwright
