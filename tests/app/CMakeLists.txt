gridwright_test(tst_main_window LINKS gw_window gw_test_ui)
gridwright_test(tst_crash LINKS gw_window gw_test_ui)
gridwright_test(tst_monkey SOURCES monkey.cpp monkey.h LINKS gw_window gw_test_ui)
gridwright_test(tst_keyboard LINKS gw_window gw_test_ui)
gridwright_test(tst_access LINKS gw_window gw_test_ui)

gridwright_test(tst_executable)
add_dependencies(tst_executable gridwright)

gridwright_test(tst_translations LINKS gw_window)
set_source_files_properties(tst_translations.cpp PROPERTIES COMPILE_DEFINITIONS
    "CMAKE_PROGRAM=\"${CMAKE_COMMAND}\";LUPDATE_PROGRAM=\"$<TARGET_FILE:Qt6::lupdate>\"")
