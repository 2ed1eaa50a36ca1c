# Parsing Qt's headers is most of the work of compiling. So a folder's sources are compiled as one unit, which
# is why private names must differ within a folder, and each layer shares a precompiled header.

function(gridwright_precompiled_header name)
    cmake_parse_arguments(arg "" "" "HEADERS;LINKS" ${ARGN})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <functional> <map> <memory> <optional> <set>
        <span> <stop_token> <variant> <vector> <QAbstractTableModel> <QColor> <QCoreApplication> <QDir> <QImage>
        <QJsonArray> <QJsonDocument> <QJsonObject> <QPainter> <QTimer> <QUndoStack> ${arg_HEADERS})
endfunction()

# Adds the code of each folder, without its subfolders.
function(gridwright_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(folder ${ARGN})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# gridwright_library(name FOLDERS ... LINKS ... [HOT])
# HOT code is optimised in debug builds too, so that brute-force tests and the debug window stay quick.
function(gridwright_library name)
    cmake_parse_arguments(arg "HOT" "" "FOLDERS;LINKS" ${ARGN})
    add_library(${name} STATIC)
    gridwright_folders(${name} ${arg_FOLDERS})
    target_link_libraries(${name} PUBLIC ${GRIDWRIGHT_LAYER_LINKS} ${arg_LINKS})
    if(arg_HOT AND NOT MSVC)
        target_compile_options(${name} PRIVATE $<IF:$<CONFIG:Debug>,-O1,-O3>)
        set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    else()
        target_precompile_headers(${name} REUSE_FROM ${GRIDWRIGHT_LAYER_HEADER})
    endif()
endfunction()

function(gridwright_test_executable name)
    cmake_parse_arguments(arg "" "" "FOLDERS;LINKS" ${ARGN})
    add_executable(${name})
    gridwright_folders(${name} ${arg_FOLDERS})
    target_link_libraries(${name} PRIVATE gw_test_support ${arg_LINKS})
    target_precompile_headers(${name} REUSE_FROM gw_test_header)
    # Matches the flags that the shared header was compiled with.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${name} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()

# gridwright_tests(name FOLDERS ... LINKS ...) builds one program, and has CTest run it for each tst_*.cpp.
function(gridwright_tests name)
    gridwright_test_executable(${name} ${ARGN} gw_test_main)
    get_target_property(tests ${name} SOURCES)
    list(FILTER tests INCLUDE REGEX "/tst_[a-z_]*\\.cpp$")
    foreach(source ${tests})
        get_filename_component(test ${source} NAME_WE)
        add_test(NAME ${test} COMMAND ${name} ${test})
        # GCC 12's leak check misreads a plugin's thread-local block at some addresses, and then crashes.
        set_tests_properties(${test} PROPERTIES TIMEOUT 900
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_FORCE_STDERR_LOGGING=1;ASAN_OPTIONS=intercept_tls_get_addr=0")
        if(CMAKE_HOST_WIN32) # The offscreen platform does not ask the system for fonts there.
            set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT QT_QPA_FONTDIR=$ENV{SystemRoot}/Fonts)
        endif()
    endforeach()
endfunction()
