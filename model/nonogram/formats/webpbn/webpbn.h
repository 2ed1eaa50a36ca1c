#pragma once

#include "model/nonogram/formats/codec.h"

namespace gridwright::formats {
class XmlInput;
}

/// What the parts of webpbn XML share.
namespace gridwright::formats::webpbn {

struct TextField
{
    QStringView name;
    QString Metadata::*member;
    bool inherited = false; ///< Whether a puzzle without one has that of its set.
};

/// The metadata that has an element.
constexpr std::array<TextField, 4> textFields{{{u"title", &Metadata::title},
                                               {u"author", &Metadata::author, true},
                                               {u"copyright", &Metadata::copyright, true},
                                               {u"description", &Metadata::description}}};

/// The elements that Gridwright merely keeps, as properties.
constexpr std::array<QStringView, 4> propertyElements{u"source", u"id", u"authorid", u"note"};

/// Whether an element gives this text back exactly. XML has no control characters, and readers trim.
bool fitsElement(const QString &text);
bool fitsElement(const Property &property);
/// The nearest text that does.
QString elementText(QString text);

/// The data of the `<?gridwright …?>` instruction, which holds what no element can; see docs/formats.md.
/// Empty if there is no such thing.
QString instructionFor(const Puzzle &puzzle);
/// Call this when the draft has its size. Damage to an instruction is only a warning.
Result<> applyInstruction(const QString &data, int line, Draft &draft);

/// Moves past an element that Gridwright does not know, and lists it as unread.
void skipUnknown(XmlInput &xml, Draft &draft);
/// The field of the current element, if it has one.
const TextField *textFieldAt(const XmlInput &xml);
/// Reads the current element. Never null, so that an empty element can be told from none.
QString trimmedText(XmlInput &xml);

/// Reads the current <puzzle> to its end, even after a problem, because the rest of the set may be sound.
Result<Draft> readPuzzle(XmlInput &xml);

Result<QString> write(const Puzzle &puzzle);
/// For a place in a set whose other text is `surroundings`, from which it must inherit nothing.
QString writeWithin(const Puzzle &puzzle, QStringView surroundings);

} // namespace gridwright::formats::webpbn
