# Parsing Qt's headers is most of the work of compiling. So a folder's sources are compiled as one unit, which
# is why private names must differ within a folder, and each layer shares a precompiled header.

# CMake wants a source even where a library only carries a header or resources.
function(gridwright_empty_library name type)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} ${type} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

# HOT code is optimised in debug builds too, so that brute-force tests and the debug window stay quick.
function(gridwright_make_hot target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Debug>,-O1,-O3>)
    endif()
endfunction()

# gridwright_precompiled_header(name HEADERS ... LINKS ... [HOT])
# GCC keeps the level of optimisation in such a header, so HOT code needs one of its own.
function(gridwright_precompiled_header name)
    cmake_parse_arguments(arg "HOT" "" "HEADERS;LINKS" ${ARGN})
    gridwright_empty_library(${name} OBJECT)
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <functional> <map> <memory> <optional> <set>
        <span> <stop_token> <variant> <vector> <QColor> <QCoreApplication> <QImage> ${arg_HEADERS})
    if(arg_HOT)
        gridwright_make_hot(${name})
    else()
        target_precompile_headers(${name} PRIVATE <deque> <QAbstractTableModel> <QDir> <QJsonArray> <QJsonDocument>
            <QJsonObject> <QPainter> <QThread> <QTimer> <QUndoStack>)
    endif()
endfunction()

# gridwright_folders(target GLOB|GLOB_RECURSE folder...) adds the code of each folder as one unit.
function(gridwright_folders target glob)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(folder ${ARGN})
        file(${glob} sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# gridwright_library(name FOLDERS ... LINKS ... [HOT] [MOC]), with MOC where a class has Q_OBJECT
function(gridwright_library name)
    cmake_parse_arguments(arg "HOT;MOC" "" "FOLDERS;LINKS" ${ARGN})
    add_library(${name} STATIC)
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
    gridwright_folders(${name} GLOB ${arg_FOLDERS})
    target_link_libraries(${name} PUBLIC ${GRIDWRIGHT_LAYER_LINKS} ${arg_LINKS})
    if(arg_HOT)
        gridwright_make_hot(${name})
        target_precompile_headers(${name} REUSE_FROM gw_hot_header)
    else()
        target_precompile_headers(${name} REUSE_FROM ${GRIDWRIGHT_LAYER_HEADER})
    endif()
endfunction()

# Lets a program use a library's precompiled header, by matching the flags that it was compiled with.
function(gridwright_share_header program header)
    target_precompile_headers(${program} REUSE_FROM ${header})
    set_target_properties(${program} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${program} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()

function(gridwright_test_executable name)
    cmake_parse_arguments(arg "" "" "FOLDERS;LINKS" ${ARGN})
    add_executable(${name})
    gridwright_folders(${name} GLOB_RECURSE ${arg_FOLDERS})
    target_link_libraries(${name} PRIVATE gw_test_support ${arg_LINKS})
    gridwright_share_header(${name} gw_test_header)
endfunction()

# gridwright_tests(name FOLDERS ... LINKS ...) builds one program, and has CTest run it for each tst_*.cpp.
function(gridwright_tests name)
    gridwright_test_executable(${name} ${ARGN} gw_test_main)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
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
