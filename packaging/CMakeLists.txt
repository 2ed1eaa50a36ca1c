# Install rules, for any prefix, and the packages that `./dev package` builds from them.
set(CPACK_PACKAGE_NAME gridwright)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(linux)
endif()
