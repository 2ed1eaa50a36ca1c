#pragma once

#include <QApplication>
#include <QMap>
#include <QOperatingSystemVersion>
#include <QTest>

namespace gridwright::test {

constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// One test class of a program that holds many. Its name is the program's first argument.
class Suite
{
public:
    using Main = int (*)(int argc, char *argv[]);

    /// The name is that of `file`, without its folder and extension.
    Suite(const QByteArray &file, Main main)
    {
        all().insert(file.sliced(file.lastIndexOf('/') + 1).split('.').first(), main);
    }

    static QMap<QByteArray, Main> &all()
    {
        static QMap<QByteArray, Main> suites;
        return suites;
    }

    template <typename Application, typename Test>
    static int run(int argc, char *argv[])
    {
        const Application application(argc, argv);
        Application::setAttribute(Qt::AA_Use96Dpi);
        Test test;
        return QTest::qExec(&test, argc, argv);
    }
};

} // namespace gridwright::test

#define SKIP_ON_WINDOWS(why)                                                                                 \
    if (gridwright::test::isWindows)                                                                         \
    QSKIP(why)

#define GRIDWRIGHT_SUITE(Application, Test)                                                                  \
    static const gridwright::test::Suite suiteOf##Test(__FILE__,                                             \
                                                       gridwright::test::Suite::run<Application, Test>);
#define GRIDWRIGHT_TEST(Test) GRIDWRIGHT_SUITE(QCoreApplication, Test)
#define GRIDWRIGHT_GUI_TEST(Test) GRIDWRIGHT_SUITE(QApplication, Test)
