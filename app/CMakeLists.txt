add_subdirectory(cli)

add_executable(gridwright main.cpp)
target_link_libraries(gridwright PRIVATE gw_cli)
target_compile_definitions(gridwright PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
