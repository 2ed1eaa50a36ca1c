find_package(Qt6 REQUIRED COMPONENTS Test)
if(GRIDWRIGHT_SANITIZE MATCHES undefined)
    # These two take a quarter of the time to compile. The product's own code keeps them.
    add_compile_options(-fno-sanitize=null,alignment)
endif()
# Qt Test defines a path per folder, which would forbid sharing one precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
gridwright_precompiled_header(gw_test_header LINKS Qt6::Test Qt6::Widgets HEADERS
    <QAbstractItemView> <QApplication> <QLabel> <QMessageBox> <QPushButton> <QSignalSpy> <QTest>)
set(GRIDWRIGHT_LAYER_LINKS Qt6::Test Qt6::Widgets)
set(GRIDWRIGHT_LAYER_HEADER gw_test_header)

file(GENERATE OUTPUT $<CONFIG>/build_paths.h CONTENT "#pragma once
#define SOURCE_DIR \"${PROJECT_SOURCE_DIR}\"
#define BUILD_DIR \"${PROJECT_BINARY_DIR}\"
#define COMPILER \"${CMAKE_CXX_COMPILER}\"
#define IS_CROSS_COMPILED $<BOOL:${CMAKE_CROSSCOMPILING}>
#define CMAKE_PROGRAM \"${CMAKE_COMMAND}\"
#define LUPDATE_PROGRAM \"$<TARGET_FILE:Qt6::lupdate>\"
#define SAMPLE_SOLUTION \"$<TARGET_FILE:sample_solution>\"
")
include_directories(${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>)

gridwright_library(gw_test_support LINKS gw_puzzle FOLDERS support)
gridwright_library(gw_test_main FOLDERS main)
gridwright_library(gw_test_ui LINKS gw_shell FOLDERS ui)
gridwright_library(gw_reference HOT LINKS gw_nonogram_engine FOLDERS reference)
add_executable(sample_solution sample_solution/sample_solution.cpp)
target_link_libraries(sample_solution PRIVATE gw_blocks)
add_executable(train_digits train_digits/train_digits.cpp)
target_link_libraries(train_digits PRIVATE gw_images OpenCV)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} model/* model/nonogram/*)
list(REMOVE_ITEM folders model/nonogram)
if(NOT WIN32)
    set(unix_folders app/manual)
endif()
gridwright_tests(model_tests FOLDERS ${folders} LINKS gw_blocks gw_classifier gw_problems gw_reference OpenCV)
gridwright_tests(command_tests FOLDERS app/cli packaging ${unix_folders} LINKS gw_cli gw_reference)
gridwright_tests(window_tests FOLDERS app/window widgets/blocks widgets/grid widgets/nonogram
    LINKS gw_window gw_test_ui)
add_dependencies(model_tests sample_solution)
add_dependencies(command_tests sample_solution gridwright)
if(NOT WIN32)
    add_dependencies(command_tests manual)
endif()
add_dependencies(window_tests sample_solution)

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # In every build, so that the linter sees it.
    set(hand_overs ${CMAKE_CURRENT_SOURCE_DIR}/thread_sanitizer/hand_overs.cpp)
    add_library(gw_hand_overs OBJECT ${hand_overs})
endif()
if(GRIDWRIGHT_SANITIZE STREQUAL thread)
    target_compile_options(gw_hand_overs PRIVATE -fno-sanitize=thread)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${hand_overs})
    file(STRINGS ${hand_overs} wraps REGEX "^(WRAP\\(|void __wrap_)_Z")
    list(TRANSFORM wraps REPLACE ".*(_Z[A-Za-z0-9_]*).*" "LINKER:--wrap=\\1")
    target_link_options(gw_hand_overs INTERFACE ${wraps})
    foreach(program model_tests command_tests window_tests gridwright)
        target_link_libraries(${program} PRIVATE gw_hand_overs)
    endforeach()
endif()

# These run wherever the validators are installed, as they are by `./dev test`.
set(desktop ${PROJECT_SOURCE_DIR}/packaging/linux)
find_program(DESKTOP_FILE_VALIDATE desktop-file-validate)
if(DESKTOP_FILE_VALIDATE)
    add_test(NAME desktop_entry COMMAND ${DESKTOP_FILE_VALIDATE} ${desktop}/gridwright.desktop)
endif()
find_program(APPSTREAMCLI appstreamcli)
if(APPSTREAMCLI)
    # The project has no homepage, which AppStream asks for from 1.0 on.
    execute_process(COMMAND ${APPSTREAMCLI} --version OUTPUT_VARIABLE appstream_version)
    if(NOT appstream_version MATCHES ": 0\\.")
        set(appstream_options --override url-homepage-missing=info)
    endif()
    add_test(NAME appstream_data
        COMMAND ${APPSTREAMCLI} validate --no-net ${appstream_options}
                ${desktop}/org.example.Gridwright.metainfo.xml)
endif()

find_program(NODE node)
find_program(CHROMIUM chromium)
if(NODE AND CHROMIUM AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME web_player COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/player/play.js $<TARGET_FILE:gridwright>)
    set_tests_properties(web_player PROPERTIES TIMEOUT 300 ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)
endif()

if(GRIDWRIGHT_FUZZ)
    add_executable(fuzz_readers fuzz/fuzz_readers.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    # Compiled all the same, so that it keeps up with the readers and the linter sees it.
    add_library(fuzz_readers OBJECT fuzz/fuzz_readers.cpp)
endif()
target_link_libraries(fuzz_readers PRIVATE gw_classifier)

if(GRIDWRIGHT_BENCHMARKS)
    add_custom_target(benchmarks)
    file(GLOB benchmarks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/bench bench/*)
    if(NOT UNIX)
        list(REMOVE_ITEM benchmarks solver) # It caps the CPU time of other programs, which takes POSIX.
    endif()
    foreach(name ${benchmarks})
        gridwright_test_executable(bench_${name} FOLDERS bench/${name} LINKS gw_window gw_test_ui gw_reference)
        add_dependencies(benchmarks bench_${name})
    endforeach()
endif()
