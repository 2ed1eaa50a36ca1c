#include "model/blocks/editing/program_document.h"

#include "model/base/text_lines.h"

#include <QFileInfo>

namespace gridwright {

namespace {

const QByteArray utf8Mark = "\xef\xbb\xbf";

} // namespace

/// Holds the text that is not in the document now, so undo and redo are the same exchange.
class ProgramDocument::Typing : public QUndoCommand
{
public:
    Typing(ProgramDocument &document, qsizetype start, qsizetype length, QString other)
        : QUndoCommand(ProgramDocument::tr("Typing")), m_document(document), m_start(start), m_length(length),
          m_other(std::move(other))
    {}

    void undo() override { redo(); }
    void redo() override
    {
        const QString replacement = std::exchange(m_other, m_document.m_text.sliced(m_start, m_length));
        m_document.m_text.replace(m_start, m_length, replacement);
        emit m_document.textReplaced(m_start, std::exchange(m_length, replacement.size()), replacement);
    }

    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = static_cast<const Typing &>(*command);
        if (next.m_start != m_start + m_length || !next.m_other.isEmpty() || next.m_length != 1
            || m_document.m_text[next.m_start] == u'\n')
            return false;
        ++m_length;
        return true;
    }

private:
    ProgramDocument &m_document;
    qsizetype m_start;
    qsizetype m_length;
    QString m_other;
};

ProgramDocument::ProgramDocument(const QByteArray &bytes, QObject *parent)
    : Document(parent), m_text(takeStyleOf(bytes))
{}

QString ProgramDocument::takeStyleOf(const QByteArray &bytes)
{
    m_hasByteOrderMark = bytes.startsWith(utf8Mark);
    m_hasWindowsLineEnds = bytes.contains("\r\n");
    return decodeText(bytes, &m_hasUndecodableBytes);
}

QByteArray ProgramDocument::bytes() const
{
    return (m_hasByteOrderMark ? utf8Mark : QByteArray())
           + m_text.toUtf8().replace('\n', m_hasWindowsLineEnds ? "\r\n" : "\n");
}

void ProgramDocument::setText(const QString &text)
{
    const qsizetype start = std::ranges::mismatch(std::as_const(m_text), text).in2 - text.begin();
    qsizetype kept = 0;
    while (kept < std::min(text.size(), m_text.size()) - start
           && text[text.size() - 1 - kept] == m_text.at(m_text.size() - 1 - kept))
        ++kept;
    if (text != m_text)
        undoStack().push(
            new Typing(*this, start, m_text.size() - start - kept, text.sliced(start).chopped(kept)));
}

void ProgramDocument::reload(const Source &source)
{
    setText(takeStyleOf(source.bytes));
    setSaved(source.location, revision());
}

Result<SourceCode> ProgramDocument::code() const
{
    // A recovered copy has a name, and no file.
    Result<SourceCode> code = parseSourceCode(
        m_text.toUtf8(),
        location().path.isEmpty() && languageOfName(location().name) ? location().name : location().path);
    if (code && location().path.isEmpty())
        code->path.clear();
    return code;
}

QStringList ProgramDocument::saveFilters() const
{
    return {tr("Source code (*.%1)").arg(QFileInfo(suggestedTarget().path).suffix()), tr("All files (*)")};
}

SaveTarget ProgramDocument::suggestedTarget() const
{
    constexpr std::array names{"solution.c", "solution.cpp", "Main.java", "solution.py", "solution.js"};
    if (savesInPlace())
        return {location().path};
    return {QString::fromLatin1(
        names.at(static_cast<std::size_t>(languageOfText(m_text).value_or(SourceLanguage::Cpp))))};
}

SavePlanner ProgramDocument::planSave(const SaveTarget &)
{
    SavePlan plan{bytes(), {}, tr("Source code")};
    if (m_hasUndecodableBytes && m_text.contains(QChar::ReplacementCharacter))
        plan.losses << tr("the text that is not valid UTF-8 (it is saved as “�”)");
    return [plan] { return plan; };
}

Encoder ProgramDocument::recoveryContent() const
{
    return [now = m_hasUndecodableBytes ? keptUndecodable(bytes()) : bytes()] { return now; };
}

Summary ProgramDocument::summary()
{
    return {.name = displayName(),
            .size = tr("%n line(s)", nullptr,
                       static_cast<int>(m_text.count(u'\n')) + (m_text.endsWith(u'\n') ? 0 : 1)),
            .icon = "bug",
            .modified = isModified()};
}

} // namespace gridwright
