if(GRIDWRIGHT_FUZZ)
    add_executable(fuzz_readers fuzz_readers.cpp)
    target_link_libraries(fuzz_readers PRIVATE gw_blocks gw_formats)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    # Compiled all the same, so that it keeps up with the readers and the linter sees it.
    add_library(fuzz_readers OBJECT fuzz_readers.cpp)
    target_link_libraries(fuzz_readers PRIVATE gw_blocks gw_formats)
endif()
