# The man page and the bash completion are written from the command table, so they cannot fall behind it.
add_executable(write_manual main.cpp completion.cpp completion.h man_page.cpp man_page.h)
target_link_libraries(write_manual PRIVATE gw_cli gw_formats)
target_compile_definitions(write_manual PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")

set(outputs ${PROJECT_BINARY_DIR}/gridwright.1 ${PROJECT_BINARY_DIR}/gridwright.bash)
add_custom_command(OUTPUT ${outputs} COMMAND write_manual ${outputs} DEPENDS write_manual VERBATIM)
add_custom_target(manual DEPENDS ${outputs})
