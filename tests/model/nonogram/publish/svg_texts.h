#pragma once

#include "model/nonogram/publish/output.h"

#include <QXmlStreamReader>

namespace gridwright::test {

/// The SVG's texts in the order of painting, or the parser's complaint.
inline QStringList textsOf(const Booklet &booklet)
{
    QXmlStreamReader xml(*bookletFile(booklet, SheetFormat::Svg));
    QStringList texts;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            texts << xml.readElementText();
    }
    return xml.hasError() ? QStringList(xml.errorString()) : texts;
}

} // namespace gridwright::test
