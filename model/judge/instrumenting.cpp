#include "model/judge/instrumenting.h"

#include <QList>
#include <QSet>

namespace gridwright {

Instrumented instrumented(const QByteArray &assembly)
{
    const QByteArray hook = "__sanitizer_cov_trace_pc";
    Instrumented result;
    QSet<QByteArray> ownFiles;
    int line = 0; // 0 in another file.
    bool isInBlock = false;
    for (QByteArray text : assembly.split('\n')) {
        const QByteArrayList words = text.simplified().split(' ');
        const QByteArray &first = words.first();
        if (first == ".file" && (text.contains("solution.c\"") || text.contains("solution.cpp\""))) {
            ownFiles << words.value(1);
        } else if (first == ".loc") {
            line = ownFiles.contains(words.value(1)) ? words.value(2).toInt() : 0;
        } else if (first == ".cfi_endproc" || first == ".seh_endproc") {
            isInBlock = false;
        } else if (text.contains(hook) && !first.startsWith('.')) {
            isInBlock = line > 0;
            const QByteArray number = QByteArray::number(result.blocks.size());
            text.replace(hook, isInBlock ? "gw_block_" + number : "gw_skip");
            if (isInBlock) {
                result.hooks += "void gw_block_" + number + "(void) { gw_step(" + number + "); }\n";
                result.blocks.push_back({line});
            }
        } else if (first == "main:"
                   || (first.startsWith('.') && first != ".string" && first != ".ascii"
                       && words.value(1).split(',').first().split(';').first() == "main")) {
            text.replace("main", "gw_main");
        } else if (isInBlock && line > 0 && !first.isEmpty() && !first.startsWith('.') && !first.endsWith(':')
                   && result.blocks.back().back() != line) {
            result.blocks.back().push_back(line);
        }
        result.assembly += text + '\n';
    }
    return result;
}

} // namespace gridwright
