#pragma once

#include <QUndoCommand>

#include <functional>

namespace gridwright {

/// An undo step that moves between two values by calling a setter.
template <typename T>
class ValueCommand : public QUndoCommand
{
public:
    using Setter = std::function<void(const T &)>;

    /// Consecutive commands with one `mergeId` become one step, as typing should. They must share T.
    ValueCommand(const QString &text, T before, T after, Setter set, int mergeId = -1)
        : QUndoCommand(text), m_before(std::move(before)), m_after(std::move(after)), m_set(std::move(set)),
          m_mergeId(mergeId)
    {}

    void undo() override { m_set(m_before); }
    void redo() override { m_set(m_after); }
    int id() const override { return m_mergeId; }

    bool mergeWith(const QUndoCommand *next) override
    {
        m_after = static_cast<const ValueCommand *>(next)->m_after;
        setObsolete(m_before == m_after);
        return true;
    }

private:
    T m_before;
    T m_after;
    Setter m_set;
    int m_mergeId;
};

} // namespace gridwright
