add_subdirectory(cli)
add_subdirectory(window)

add_executable(gridwright main.cpp)
target_link_libraries(gridwright PRIVATE gw_cli gw_window)
target_compile_definitions(gridwright PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
