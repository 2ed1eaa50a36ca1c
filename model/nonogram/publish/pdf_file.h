#pragma once

#include <QByteArray>
#include <QSizeF>
#include <QString>

/// What QPdfWriter cannot be told, put into the file that it wrote.
namespace gridwright::print {

/// Appends an update that gives the file these properties.
void setPdfProperties(QByteArray &pdf, const QString &title, const QString &author, const QString &creator);

/// QPdfWriter rounds pages to whole points. This cuts the first one down to `points`, at its top and right.
void trimPdfPage(QByteArray &pdf, QSizeF points);

} // namespace gridwright::print
