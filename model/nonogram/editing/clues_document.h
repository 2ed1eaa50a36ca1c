#pragma once

#include "model/nonogram/editing/nonogram_document.h"
#include "model/nonogram/editing/typed_clues.h"

namespace gridwright {

struct PageReading;

/// Typed clues are a document, so that they are asked about, saved and recovered as a picture is.
class CluesDocument : public Document
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView extension{"gwclues"};

    explicit CluesDocument(ClueDraft draft = {}, QObject *parent = nullptr);

    const ClueDraft &draft() const { return m_draft; }
    const TypedClues &typed() const { return m_typed; }
    /// Consecutive changes with one `mergeId` are one undo step.
    void edit(const QString &undoText, const ClueDraft &draft, int mergeId = -1);

    /// The image that the clues were read from, or null. It is never saved.
    const std::shared_ptr<const PageReading> &reading() const { return m_reading; }
    void setReading(std::shared_ptr<const PageReading> reading) { m_reading = std::move(reading); }

    /// Those of the picture that these clues should have come from, if there is one.
    const Clues &cluesOfPicture() const { return m_cluesOfPicture; }
    void setCluesOfPicture(Clues clues) { m_cluesOfPicture = std::move(clues); }

    QString game() const override { return nonogramGame; }
    QString kind() const override { return QStringLiteral("clues"); }
    bool savesInPlace() const override;
    QStringList saveFilters() const override;
    SaveTarget suggestedTarget() const override;
    SavePlanner planSave(const SaveTarget &target) override;
    Encoder recoveryContent() const override;
    Summary summary() override;

protected:
    QString title() const override;

private:
    ClueDraft m_draft;
    TypedClues m_typed;
    std::shared_ptr<const PageReading> m_reading;
    Clues m_cluesOfPicture;
};

} // namespace gridwright
