#include "widgets/nonogram/publish/printing.h"

#include "model/base/files.h"
#include "model/nonogram/publish/output.h"

#include <QPaintEngine>
#include <QPrinter>
#include <QTemporaryDir>

namespace gridwright {

namespace {

void discardJob(QPrinter &printer)
{
    // Qt cannot abort a job for CUPS. It submits one when the engine ends, which an inactive one never does.
    if (!printer.abort() && printer.outputFormat() == QPrinter::NativeFormat)
        printer.paintEngine()->setActive(false);
}

} // namespace

Result<> sendToPrinter(const Booklet &booklet, QPrinter &printer, const Stop &stop, const Progress &progress)
{
    const auto print = [&] {
        return printBooklet(booklet, printer, stop, progress,
                            {.lastPageFirst = printer.pageOrder() == QPrinter::LastPageFirst,
                             .discard = [&] { discardJob(printer); }});
    };
    const QString path = printer.outputFileName();
    if (path.isEmpty())
        return print();

    // Qt would write straight into the file, and leave half of it after a cancel.
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return Problem{scratch.errorString()};
    printer.setOutputFileName(scratch.filePath("pages.pdf"));
    if (Result<> printed = print(); !printed)
        return printed;
    const Result<QByteArray> pages = readFile(printer.outputFileName(), std::numeric_limits<qint64>::max());
    return pages ? writeFile(path, *pages) : pages.error();
}

} // namespace gridwright
