#include "tests/support/suite.h"

#include <cstdio>

int main(int argc, char *argv[])
{
    const auto &suites = gridwright::test::Suite::all();
    if (const auto run = argc > 1 ? suites.value(argv[1]) : nullptr) {
        argv[1] = argv[0];
        return run(argc - 1, argv + 1);
    }
    std::fprintf(stderr, "Usage: %s SUITE [Qt Test's arguments]\n\n%s\n", argv[0],
                 suites.keys().join('\n').constData());
    return 2;
}
