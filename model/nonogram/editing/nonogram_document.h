#pragma once

#include "model/nonogram/formats/puzzle_file.h"
#include "model/workspace/document.h"

namespace gridwright {

constexpr QLatin1StringView nonogramGame("nonogram");
/// The Document::mode() of a puzzle that is being played, or of a collection of such. Pictures are hidden.
constexpr QLatin1StringView solvingMode("solve");

/// How a document is stored.
struct Storage
{
    Format format = nativeFormat;
    /// What was read, if a save has to keep parts of it or tell that they are lost.
    std::shared_ptr<const PuzzleFile> file;
    QString assumedLayout; ///< See PuzzleFile. A save settles it.
};

/// What a puzzle and a collection share: they are saved in one of the formats.
class NonogramDocument : public Document
{
    Q_OBJECT

public:
    using Document::Document;

    const Storage &storage() const { return m_storage; }
    void setStorage(Storage storage) { m_storage = std::move(storage); }
    bool isBeingSolved() const { return mode() == solvingMode; }

    QString game() const override { return nonogramGame; }
    bool savesInPlace() const override;
    QStringList saveFilters() const override;
    SaveTarget suggestedTarget() const override;
    SavePlanner planSave(const SaveTarget &target) final;

protected:
    /// The bytes and the losses in this format.
    virtual SavePlanner planIn(Format format, bool overwritesOwnFile) = 0;

private:
    SaveTarget targetIn(Format format) const;

    Storage m_storage;
};

} // namespace gridwright
