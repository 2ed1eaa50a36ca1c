#pragma once

#include <QList>
#include <QString>

#include <variant>

namespace gridwright {

/// Something wrong with an input, in words for the user.
struct Problem
{
    QString cause;
    int line = 0; ///< From 1; 0 when no line is to blame.

    /// "FILE:LINE: cause", or "FILE: cause" without a line.
    QString describe(const QString &file) const;

    bool operator==(const Problem &) const = default;
};

/// Problems that did not stop the work.
using Warnings = QList<Problem>;

/// A value, or the problem that prevented it. `Result<>` is success without a value.
template <typename T = std::monostate>
class [[nodiscard]] Result
{
public:
    Result() = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Problem error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T &operator*() & { return std::get<0>(m_state); }
    const T &operator*() const & { return std::get<0>(m_state); }
    T &&operator*() && { return std::get<0>(std::move(m_state)); }
    T *operator->() { return &std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }

    const Problem &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Problem> m_state;
};

} // namespace gridwright
