#pragma once

#include "model/blocks/editing/board_document.h"
#include "model/judge/source_code.h"

namespace gridwright {

/// The source of the user's solution.
class ProgramDocument : public Document
{
    Q_OBJECT

public:
    /// Saving keeps the line ends and the byte-order mark of `bytes`.
    explicit ProgramDocument(const QByteArray &bytes = {}, QObject *parent = nullptr);

    /// Its lines end in a line feed.
    const QString &text() const { return m_text; }
    /// Typing that goes on in the same line is one undo step.
    void setText(const QString &text);
    /// Takes the file as another program has saved it, as an undo step.
    void reload(const Source &source);
    Result<SourceCode> code() const;

    QString game() const override { return blockGame; }
    QString kind() const override { return QStringLiteral("program"); }
    QStringList saveFilters() const override;
    SaveTarget suggestedTarget() const override;
    SavePlanner planSave(const SaveTarget &target) override;
    Encoder recoveryContent() const override;
    Summary summary() override;

signals:
    void textReplaced(qsizetype start, qsizetype length, const QString &replacement);

protected:
    QString title() const override { return tr("My program"); }

private:
    class Typing;

    QString takeStyleOf(const QByteArray &bytes);
    QByteArray bytes() const;

    bool m_hasByteOrderMark = false;
    bool m_hasWindowsLineEnds = false;
    bool m_hasUndecodableBytes = false;
    QString m_text;
};

} // namespace gridwright
