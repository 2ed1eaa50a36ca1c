find_path(CADICAL_INCLUDE_DIR cadical.hpp PATH_SUFFIXES cadical REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
add_library(CaDiCaL UNKNOWN IMPORTED GLOBAL)
set_target_properties(CaDiCaL PROPERTIES
    IMPORTED_LOCATION ${CADICAL_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})

# Debian ships OpenCV's own CMake package only with all its modules, which bring in hundreds of packages.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
# On Windows the libraries' names end in the version, as in opencv_core4100.
file(STRINGS ${OPENCV_INCLUDE_DIR}/opencv2/core/version.hpp opencv_version
    REGEX "^#define CV_VERSION_(MAJOR|MINOR|REVISION) ")
string(REGEX REPLACE "[^0-9]" "" opencv_version "${opencv_version}")
find_library(OPENCV_CORE_LIBRARY NAMES opencv_core opencv_core${opencv_version} REQUIRED)
find_library(OPENCV_IMGPROC_LIBRARY NAMES opencv_imgproc opencv_imgproc${opencv_version} REQUIRED)
add_library(OpenCV INTERFACE IMPORTED GLOBAL)
target_include_directories(OpenCV INTERFACE ${OPENCV_INCLUDE_DIR})
target_link_libraries(OpenCV INTERFACE ${OPENCV_IMGPROC_LIBRARY} ${OPENCV_CORE_LIBRARY})
if(OPENCV_CORE_LIBRARY MATCHES "\\.a$" AND NOT OPENCV_CORE_LIBRARY MATCHES "\\.dll\\.a$")
    # A static core does not bring its zlib along.
    find_library(OPENCV_ZLIB_LIBRARY NAMES libz.a z REQUIRED)
    target_link_libraries(OpenCV INTERFACE ${OPENCV_ZLIB_LIBRARY})
endif()

find_path(PNG_INCLUDE_DIR png.h REQUIRED)
find_library(PNG_LIBRARY NAMES png16 png REQUIRED)
add_library(PNG UNKNOWN IMPORTED GLOBAL)
set_target_properties(PNG PROPERTIES IMPORTED_LOCATION ${PNG_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${PNG_INCLUDE_DIR})

# The model never links Widgets.
set(GRIDWRIGHT_LAYER_LINKS Qt6::Gui)
set(GRIDWRIGHT_LAYER_HEADER gw_model_header)
gridwright_precompiled_header(gw_model_header LINKS Qt6::Gui)
gridwright_precompiled_header(gw_hot_header HOT LINKS Qt6::Gui)

gridwright_library(gw_core MOC FOLDERS base grid workspace)
gridwright_library(gw_judge LINKS gw_core gw_resources FOLDERS judge)

gridwright_library(gw_puzzle MOC LINKS gw_core FOLDERS nonogram/puzzle)
gridwright_library(gw_nonogram_engine HOT LINKS gw_puzzle CaDiCaL Qt6::Concurrent
    FOLDERS nonogram/solver nonogram/repair nonogram/hints)
gridwright_library(gw_images HOT LINKS gw_nonogram_engine gw_resources FOLDERS nonogram/imaging nonogram/pages)
target_link_libraries(gw_images PRIVATE OpenCV)
gridwright_library(gw_nonogram MOC LINKS gw_images gw_resources Qt6::Svg PNG
    FOLDERS nonogram/formats nonogram/formats/lists nonogram/formats/non nonogram/formats/printed
            nonogram/formats/webpbn
            nonogram/play nonogram/publish nonogram/editing)

gridwright_library(gw_block_engine HOT LINKS gw_core Qt6::Concurrent FOLDERS blocks/rules blocks/engine)
if(GRIDWRIGHT_SANITIZE)
    # Their flattened functions would take over a minute to compile with the sanitizers' checks in them.
    set_source_files_properties(blocks/engine/beam.cpp blocks/engine/fast_game.cpp PROPERTIES
        COMPILE_OPTIONS -fno-inline SKIP_PRECOMPILE_HEADERS ON)
endif()
gridwright_library(gw_blocks MOC LINKS gw_block_engine gw_judge Qt6::Concurrent
    FOLDERS blocks/diagnosis blocks/editing)

# Each game hands the judge an exercise, and only the table of problems knows both.
gridwright_library(gw_clue_exercise LINKS gw_judge gw_puzzle FOLDERS nonogram/exercise)
gridwright_library(gw_problems LINKS gw_blocks gw_clue_exercise FOLDERS problems)

gridwright_library(gw_classifier LINKS gw_nonogram gw_blocks FOLDERS classifier)
