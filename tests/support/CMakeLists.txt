set(GRIDWRIGHT_LAYER_LINKS Qt6::Test Qt6::Widgets)
set(GRIDWRIGHT_LAYER_HEADER gw_test_header)

gridwright_library(gw_test_support LINKS gw_nonogram gw_cli_frame SOURCES
    corpus.cpp corpus.h
    measure.cpp measure.h
    pictures.cpp pictures.h
    run_command.cpp run_command.h)
set_source_files_properties(corpus.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}")

gridwright_library(gw_test_ui LINKS gw_grid_widgets SOURCES listener.h ui.cpp ui.h)
