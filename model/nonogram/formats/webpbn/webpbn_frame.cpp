// Cutting a webpbn file into its puzzles and the text around them.
//
// The file is parsed once more, this time for the positions of the set's children alone. Its text is copied
// from one position to the next, so whatever Gridwright does not know stays as it was written. When the set's
// own fields change, their elements are replaced on the way. A puzzle that took its author or copyright from
// the set then gets an element with the old value, whether or not Gridwright can read that puzzle.

#include "model/nonogram/formats/webpbn/webpbn.h"

namespace gridwright::formats::webpbn {

namespace {

class FrameCutter
{
public:
    FrameCutter(const PuzzleFile &file, const SetInfo *set)
        : m_file(file), m_set(set ? *set : file.set), m_marksCollection(set != nullptr),
          m_xml(withoutCodeFence(file.bytes)), m_text(m_xml.source().text())
    {}

    SetFrame cut() &&
    {
        m_xml.nextChild();
        if (m_xml.isElement(u"puzzleset"))
            cutSet();
        else
            cutBarePuzzle();
        copyUpTo(m_text.size());
        m_frame.tail = takeCopy();
        return std::move(m_frame);
    }

private:
    void cutSet()
    {
        for (;;) {
            m_xml.takeInstruction();
            const bool hasChild = m_xml.nextChild();
            if (const auto instruction = m_xml.takeInstruction(); instruction && m_marksCollection)
                replaceInstruction(*instruction);
            if (!hasChild)
                break;
            if (m_xml.isElement(u"puzzle"))
                cutPuzzle();
            else if (const SetField *field = fieldAt(m_xml, setFields); field && hasChanged(*field))
                replaceField(*field);
            else
                m_xml.skipElement();
        }
        if (m_frame.puzzles.isEmpty()) {
            copyUpTo(tagBegin());
            addMissingHeader();
            m_frame.head = takeCopy().trimmed() + '\n';
            m_copy = u'\n';
        }
    }

    void cutBarePuzzle()
    {
        copyUpTo(tagBegin());
        m_copy += m_marksCollection ? "<puzzleset>\n" : "";
        cutPuzzle();
        m_copy += m_marksCollection ? "\n</puzzleset>" : "";
    }

    void cutPuzzle()
    {
        copyUpTo(tagBegin());
        addMissingHeader();
        const auto index = static_cast<std::size_t>(m_frame.puzzles.size());
        ++m_number;
        const bool wasRead = index < m_file.origins.size() && m_file.origins[index].number == m_number;
        if (wasRead && index == 0)
            m_frame.head = takeCopy();
        else if (wasRead)
            m_frame.gaps << takeCopy();

        copyUpTo(m_xml.offset());
        QList<const SetField *> own;
        for (; m_xml.nextChild(); m_xml.skipElement()) {
            if (const SetField *field = fieldAt(m_xml, setFields))
                own << field;
        }
        const bool hasEndTag = m_xml.offset() > m_copied;
        for (const SetField &field : setFields) {
            if (hasEndTag && field.heir && hasChanged(field) && !own.contains(&field))
                m_copy += u'\n' + element(field.name, m_file.set.*field.member).chopped(1);
        }
        copyUpTo(m_xml.offset());
        if (wasRead)
            m_frame.puzzles << takeCopy();
    }

    bool hasChanged(const SetField &field) const
    {
        return elementText(m_set.*field.member) != elementText(m_file.set.*field.member);
    }

    bool hadText(const SetField &field) const { return !elementText(m_file.set.*field.member).isEmpty(); }

    /// An element that was empty is removed, and addMissingHeader() writes the new one.
    void replaceField(const SetField &field)
    {
        const qsizetype begin = tagBegin();
        m_xml.skipElement();
        const QString &value = m_set.*field.member;
        replaceLine({begin, m_xml.offset()},
                    hadText(field) && !value.isEmpty() ? element(field.name, value) : QString());
    }

    void replaceInstruction(const XmlInput::Instruction &instruction)
    {
        const qsizetype beforeData = instruction.end - instruction.data.size() - 3;
        replaceLine({m_text.lastIndexOf(u"<?gridwright", beforeData), instruction.end},
                    instructionFor(m_set));
    }

    /// Once, before the first puzzle.
    void addMissingHeader()
    {
        if (!m_marksCollection || m_number > 0)
            return;
        for (const SetField &field : setFields) {
            if (hasChanged(field) && !hadText(field))
                m_copy += element(field.name, m_set.*field.member);
        }
        if (!m_file.savedAsCollection)
            m_copy += instructionFor(m_set);
    }

    /// Takes the line end after `span` with it, since `line` has its own.
    void replaceLine(TextSpan span, const QString &line)
    {
        copyUpTo(span.begin);
        m_copy += line;
        m_copied = span.end;
        for (const QChar lineEnd : QStringView(u"\r\n"))
            m_copied += QStringView(m_text).mid(m_copied).startsWith(lineEnd) ? 1 : 0;
    }

    qsizetype tagBegin() const { return m_text.lastIndexOf(u'<', m_xml.offset() - 1); }

    void copyUpTo(qsizetype position)
    {
        m_copy += QStringView(m_text).mid(m_copied, position - m_copied);
        m_copied = position;
    }

    QByteArray takeCopy()
    {
        return declaredAsUtf8(std::exchange(m_copy, {})).toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    }

    const PuzzleFile &m_file;
    const SetInfo &m_set;
    const bool m_marksCollection;
    XmlInput m_xml;
    const QString m_text;
    qsizetype m_copied = 0; ///< How much of `m_text` has been dealt with.
    QString m_copy;         ///< The part of the frame that is being collected.
    int m_number = 0;       ///< Of the last puzzle passed.
    SetFrame m_frame;
};

} // namespace

SetFrame frameOf(const PuzzleFile &file, const SetInfo *set)
{
    return FrameCutter(file, set).cut();
}

} // namespace gridwright::formats::webpbn
