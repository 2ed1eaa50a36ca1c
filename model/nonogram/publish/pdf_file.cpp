#include "model/nonogram/publish/pdf_file.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace gridwright::print {

void setPdfProperties(QByteArray &pdf, const QString &title, const QString &author, const QString &creator)
{
    static const QRegularExpression ending(R"(\Atrailer\s*<<(.*/Info (\d+) 0 R.*)>>\s*startxref\s+(\d+))",
                                           QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch trailer =
        ending.match(QString::fromLatin1(pdf.mid(pdf.lastIndexOf("trailer"))));
    if (!trailer.hasMatch())
        return;
    const QByteArray info = trailer.captured(2).toLatin1();
    const qsizetype objectAt = pdf.size();
    pdf += info + " 0 obj\n<<\n";
    for (const auto &[key, text] : {std::pair("/Title", title), {"/Author", author}, {"/Creator", creator}})
        pdf += key + (" <FEFF" + QByteArray(QStringEncoder(QStringConverter::Utf16BE)(text)).toHex()) + ">\n";
    pdf += ">>\nendobj\n";
    const qsizetype tableAt = pdf.size();
    pdf += "xref\n0 1\n0000000000 65535 f \n" + info + " 1\n"
           + QByteArray::number(objectAt).rightJustified(10, '0') + " 00000 n \ntrailer\n<<"
           + trailer.captured(1).toLatin1() + "/Prev " + trailer.captured(3).toLatin1() + "\n>>\nstartxref\n"
           + QByteArray::number(tableAt) + "\n%%EOF\n";
}

void trimPdfPage(QByteArray &pdf, QSizeF points)
{
    const QByteArray key = "/MediaBox [0 0 ";
    const qsizetype start = pdf.indexOf(key) + key.size();
    const qsizetype room = pdf.indexOf(']', start) - start;
    const QByteArray size =
        QByteArray::number(points.width(), 'f', 3) + ' ' + QByteArray::number(points.height(), 'f', 3);
    // In as many bytes, or the offsets of all later objects would change.
    if (start >= key.size() && size.size() <= room)
        pdf.replace(start, room, size.leftJustified(room));
}

} // namespace gridwright::print
