find_path(CADICAL_INCLUDE_DIR cadical.hpp PATH_SUFFIXES cadical REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
add_library(CaDiCaL UNKNOWN IMPORTED GLOBAL)
set_target_properties(CaDiCaL PROPERTIES
    IMPORTED_LOCATION ${CADICAL_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})

# The model never links Widgets.
set(GRIDWRIGHT_LAYER_LINKS Qt6::Gui)
set(GRIDWRIGHT_LAYER_HEADER gw_model_header)
gridwright_precompiled_header(gw_model_header LINKS Qt6::Gui)
gridwright_precompiled_header(gw_hot_header HOT LINKS Qt6::Gui)

gridwright_library(gw_core MOC FOLDERS base grid workspace)
gridwright_library(gw_judge LINKS gw_core FOLDERS judge)

gridwright_library(gw_puzzle MOC LINKS gw_core FOLDERS nonogram/puzzle)
gridwright_library(gw_nonogram_engine HOT LINKS gw_puzzle CaDiCaL Qt6::Concurrent
    FOLDERS nonogram/solver nonogram/repair nonogram/hints nonogram/imaging)
gridwright_library(gw_nonogram MOC LINKS gw_nonogram_engine gw_resources Qt6::Svg
    FOLDERS nonogram/formats nonogram/formats/lists nonogram/formats/non nonogram/formats/printed
            nonogram/formats/webpbn
            nonogram/play nonogram/publish nonogram/editing)

gridwright_library(gw_block_engine HOT LINKS gw_core Qt6::Concurrent FOLDERS blocks/rules blocks/engine)
gridwright_library(gw_blocks MOC LINKS gw_block_engine gw_judge Qt6::Concurrent
    FOLDERS blocks/diagnosis blocks/editing)

# Each game hands the judge an exercise, and only the table of problems knows both.
gridwright_library(gw_clue_exercise LINKS gw_judge gw_puzzle FOLDERS nonogram/exercise)
gridwright_library(gw_problems LINKS gw_blocks gw_clue_exercise FOLDERS problems)

gridwright_library(gw_classifier LINKS gw_nonogram gw_blocks FOLDERS classifier)
