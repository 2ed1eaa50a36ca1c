# The man page and the bash completion are written from the command table, so they cannot fall behind it.
add_executable(write_manual)
gridwright_folders(write_manual GLOB .)
target_link_libraries(write_manual PRIVATE gw_cli)
gridwright_share_header(write_manual gw_model_header)
target_compile_definitions(write_manual PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")

set(outputs ${PROJECT_BINARY_DIR}/gridwright.1 ${PROJECT_BINARY_DIR}/gridwright.bash)
add_custom_command(OUTPUT ${outputs} COMMAND write_manual ${outputs} DEPENDS write_manual VERBATIM)
add_custom_target(manual ALL DEPENDS ${outputs})
