#include "model/judge/note.h"

#include "model/base/tr.h"

#include <array>

namespace gridwright {

QString JudgeNote::id() const
{
    constexpr std::array ids{"debug-output", "input-file",   "output-file",
                             "java-class",   "local-header", "newer-java"};
    return QString::fromLatin1(ids.at(static_cast<std::size_t>(kind)));
}

QString JudgeNote::text() const
{
    switch (kind) {
    case Kind::DebugOutput:
        return Tr::tr("The program prints more than its answer. Only the end of its output was tested; "
                      "remove the rest before you submit.");
    case Kind::InputFile:
        return Tr::
            tr("The program reads “%1”. The judge has no such file: read standard input before you submit.")
                .arg(name);
    case Kind::OutputFile:
        return Tr::tr("The program writes its answer to “%1”. The judge reads standard output only.")
            .arg(name);
    case Kind::JavaClass:
        return Tr::tr("The class is “%1”. The judge needs it to be Main, with no package line.").arg(name);
    case Kind::LocalHeader:
        return Tr::tr(
                   "The program includes “%1”. The judge takes one file only: copy in what you need of it.")
            .arg(name);
    case Kind::NewerJava:
        return Tr::tr("The program needs a newer Java than 11. Choose such a version when you submit.");
    }
    Q_UNREACHABLE();
}

} // namespace gridwright
