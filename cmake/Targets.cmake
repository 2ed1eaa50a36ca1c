# One precompiled header per layer, shared by all of the layer's targets.
function(gridwright_precompiled_header name)
    cmake_parse_arguments(arg "" "" "HEADERS;LINKS" ${ARGN})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE <algorithm> <functional> <memory> <optional> <span>
        <stop_token> <vector> <QCoreApplication> <QColor> <QImage> <QJsonObject> <QPainter> ${arg_HEADERS})
endfunction()

# gridwright_library(name SOURCES ... LINKS ... [HOT])
# HOT code is optimised in debug builds too, so that brute-force tests and the debug window stay quick.
function(gridwright_library name)
    cmake_parse_arguments(arg "HOT" "" "SOURCES;LINKS" ${ARGN})
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${GRIDWRIGHT_LAYER_LINKS} ${arg_LINKS})
    if(arg_HOT AND NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Debug>:-O1>)
    else()
        target_precompile_headers(${name} REUSE_FROM ${GRIDWRIGHT_LAYER_HEADER})
    endif()
endfunction()

function(gridwright_test_executable name)
    cmake_parse_arguments(arg "" "" "SOURCES;LINKS" ${ARGN})
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE gw_test_support ${arg_LINKS})
    target_precompile_headers(${name} REUSE_FROM gw_test_header)
    # Matches the flags that the shared header was compiled with.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${name} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()

# gridwright_test(tst_name [SOURCES ...] LINKS ...) builds tst_name.cpp and registers it with CTest.
function(gridwright_test name)
    gridwright_test_executable(${name} ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    # GCC 12's leak check misreads a plugin's thread-local block at some addresses, and then crashes.
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;ASAN_OPTIONS=intercept_tls_get_addr=0")
endfunction()

# gridwright_benchmark(bench_name [SOURCES ...] LINKS ...) builds bench_name.cpp for `./dev bench`.
function(gridwright_benchmark name)
    gridwright_test_executable(${name} ${ARGN})
    add_dependencies(benchmarks ${name})
endfunction()
