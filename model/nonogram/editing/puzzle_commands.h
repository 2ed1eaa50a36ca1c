#pragma once

#include "model/nonogram/editing/puzzle_document.h"

/// The undo steps of a PuzzleDocument. Each holds the value that the document does not have now, so undo and
/// redo are the same exchange.

namespace gridwright {

/// As it stands, it only tells the document that a step is its own.
class PuzzleCommand : public QUndoCommand
{
public:
    explicit PuzzleCommand(PuzzleDocument &document, const QString &text = {}, QUndoCommand *parent = nullptr)
        : QUndoCommand(text, parent), m_document(document)
    {}

    void undo() final { redo(); }
    void redo() final
    {
        exchange();
        m_document.m_hasStepRun = true;
    }

protected:
    virtual void exchange() {}

    PuzzleDocument &m_document;
};

/// Joins every stroke, since one on a found picture makes that picture the author's.
class StartDrawing : public PuzzleCommand
{
public:
    using PuzzleCommand::PuzzleCommand;

private:
    void exchange() override { std::swap(m_document.m_state, m_state); }

    PuzzleState m_state = Drawn();
};

class ChangeContent : public PuzzleCommand
{
public:
    ChangeContent(PuzzleDocument &document, const QString &text, PuzzleContent content)
        : PuzzleCommand(document, text), m_content(std::move(content))
    {}

private:
    void exchange() override { m_document.setContent(std::exchange(m_content, m_document.content())); }

    PuzzleContent m_content;
};

class ChangePalette : public PuzzleCommand
{
public:
    ChangePalette(PuzzleDocument &document, const QString &text, Palette palette)
        : PuzzleCommand(document, text), m_palette(std::move(palette))
    {}

private:
    void exchange() override
    {
        m_document.picture().setPalette(std::exchange(m_palette, m_document.picture().palette()));
    }

    Palette m_palette;
};

class ChangeTracing : public PuzzleCommand
{
public:
    ChangeTracing(PuzzleDocument &document, const QString &text, TraceImage tracing)
        : PuzzleCommand(document, text), m_tracing(std::move(tracing))
    {}

private:
    void exchange() override
    {
        std::swap(m_document.m_tracing, m_tracing);
        emit m_document.tracingChanged();
    }

    TraceImage m_tracing;
};

/// Consecutive changes of one field are one step.
class ChangeText : public PuzzleCommand
{
public:
    ChangeText(PuzzleDocument &document, MetadataField field, QString value)
        : PuzzleCommand(document, PuzzleDocument::tr("Typing")), m_field(field), m_value(std::move(value))
    {}

    int id() const override { return static_cast<int>(m_field); }
    bool mergeWith(const QUndoCommand *next) override
    {
        const auto *typing = dynamic_cast<const ChangeText *>(next);
        if (!typing || &typing->m_document != &m_document)
            return false;
        setObsolete(m_value == m_document.text(m_field));
        return true;
    }

private:
    void exchange() override
    {
        m_document.showText(m_field, std::exchange(m_value, m_document.text(m_field)));
    }

    MetadataField m_field;
    QString m_value;
};

} // namespace gridwright
