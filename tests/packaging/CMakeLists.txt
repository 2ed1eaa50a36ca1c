gridwright_test(tst_examples LINKS gw_formats gw_solver)

if(UNIX)
    gridwright_test(tst_manual LINKS gw_cli)
    add_dependencies(tst_manual manual)
    set_source_files_properties(tst_manual.cpp PROPERTIES COMPILE_DEFINITIONS BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()

# These run wherever the validators are installed, as they are by `./dev test`.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
find_program(DESKTOP_FILE_VALIDATE desktop-file-validate)
if(DESKTOP_FILE_VALIDATE)
    add_test(NAME desktop_entry COMMAND ${DESKTOP_FILE_VALIDATE} ${desktop}/gridwright.desktop)
endif()
find_program(APPSTREAMCLI appstreamcli)
if(APPSTREAMCLI)
    add_test(NAME appstream_data
        COMMAND ${APPSTREAMCLI} validate --no-net ${desktop}/org.example.Gridwright.metainfo.xml)
endif()
