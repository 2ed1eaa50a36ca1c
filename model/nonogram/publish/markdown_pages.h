#pragma once

#include "model/nonogram/publish/lettering.h"

#include <QTextDocument>

namespace gridwright::print {

/// The most characters of Markdown that are printed: some fifty pages.
constexpr qsizetype longestOwnText = 100'000;

/// The author's own text, flowed over pages of one size. For one thread.
class MarkdownPages
{
public:
    /// A first-level heading or a rule starts a page. HTML stays text, and images are left out, since a
    /// collection from a stranger could name any file.
    MarkdownPages(const QString &markdown, const Lettering &lettering, QSizeF size);

    int pageCount() const;
    void draw(QPainter &painter, int page, QPointF corner) const;

private:
    void spellOutLinks();
    void restyleBlocks();
    void replaceObjects();

    QTextDocument m_document;
};

} // namespace gridwright::print
