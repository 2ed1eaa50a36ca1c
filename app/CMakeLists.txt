set(GRIDWRIGHT_LAYER_LINKS Qt6::Gui)
set(GRIDWRIGHT_LAYER_HEADER gw_model_header)
gridwright_library(gw_cli LINKS gw_blocks gw_classifier gw_problems
    FOLDERS cli cli/formats cli/solver cli/hints cli/blocks)

set(GRIDWRIGHT_LAYER_LINKS Qt6::Widgets)
set(GRIDWRIGHT_LAYER_HEADER gw_widgets_header)
gridwright_library(gw_window LINKS gw_classifier gw_blocks_widgets gw_nonogram_widgets FOLDERS window)

# A library of their own, so that the tests get them too. English is there for its plurals.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
add_library(gw_translations STATIC)
target_link_libraries(gw_translations PUBLIC Qt6::Core)
qt_add_lrelease(gw_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(gw_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(gw_window PUBLIC gw_translations)

add_custom_target(update_catalogues
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DFOLDER=${PROJECT_SOURCE_DIR}/translations
        -P ${PROJECT_SOURCE_DIR}/cmake/UpdateCatalogues.cmake)

add_executable(gridwright main.cpp)
target_link_libraries(gridwright PRIVATE gw_cli gw_window)
target_compile_definitions(gridwright PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
