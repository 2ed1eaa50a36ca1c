#pragma once

#include "model/base/job_runner.h"

class QMenu;

namespace gridwright {

class Banner;
class PuzzleDocument;

/// Adds Load Palette and Save Palette to a menu, which owns it.
class PaletteFiles : public QObject
{
    Q_OBJECT

public:
    PaletteFiles(PuzzleDocument &document, Banner &banner, QMenu &menu);

private:
    void load(const QString &path);
    void save(const QString &path);

    PuzzleDocument &m_document;
    Banner &m_banner;
    JobRunner m_loading;
    JobRunner m_saving;
};

} // namespace gridwright
