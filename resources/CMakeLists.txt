file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
    icons/* examples/* pages/* player/* tracers/*)

gridwright_empty_library(gw_resources STATIC)
target_link_libraries(gw_resources PUBLIC Qt6::Core)
qt_add_resources(gw_resources resources PREFIX / FILES ${files})

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(gw_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
