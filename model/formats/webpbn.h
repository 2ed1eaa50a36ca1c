#pragma once

#include "model/formats/codec.h"

/// What the reader and the writer of webpbn XML share.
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
/// Call this when the draft has its size. Trouble with an instruction is only a warning.
void applyInstruction(const QString &data, int line, Draft &draft);

struct Count
{
    QStringView color; ///< May be empty.
    int length = 0;
};

/// Removes a count from the start of `text` if it is spelled as webpbn spells it, and is not 0.
std::optional<Count> takePlainCount(QStringView &text);

using InkOfSymbol = std::function<Result<Ink>(QChar symbol, qsizetype column, int line)>;
/// The text of an <image>: each row stands between two bars, and white space means nothing.
Result<Picture> readImage(const TextLine &image, const InkOfSymbol &inkOf);

Result<QString> write(const Puzzle &puzzle);
/// For a place in a set whose other text is `surroundings`, from which it must inherit nothing.
QString writeWithin(const Puzzle &puzzle, QStringView surroundings);

} // namespace gridwright::formats::webpbn
