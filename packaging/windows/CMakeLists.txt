# One folder that holds the program and all that it needs, as a zip and as an installer.

install(TARGETS gridwright gridwright_terminal RUNTIME DESTINATION .)
install(FILES qt.conf ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Concurrent Qt6::Gui Qt6::Widgets Qt6::Svg Qt6::PrintSupport
    RUNTIME DESTINATION .)
set(plugins ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
install(FILES ${plugins}/platforms/qwindows.dll DESTINATION plugins/platforms)
install(DIRECTORY ${plugins}/imageformats ${plugins}/iconengines DESTINATION plugins FILES_MATCHING PATTERN *.dll)
file(GLOB decoders ${QT6_INSTALL_PREFIX}/bin/lib*.dll) # Of PNG, WebP and TIFF.
install(FILES ${decoders} DESTINATION .)

file(GLOB catalogues ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM catalogues REPLACE ".*_(.*)\\.ts" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_\\1.qm")
install(FILES ${catalogues} DESTINATION translations)

foreach(library libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
    get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
    find_file(${library}_DLL ${library}.dll PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} ${compiler_folder}
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    install(FILES ${${library}_DLL} DESTINATION .)
    # Debian's have their debug information, which is nine tenths of their size.
    install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\"
        \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${library}.dll\" COMMAND_ERROR_IS_FATAL ANY)")
endforeach()

set(GRIDWRIGHT_LICENCES "" CACHE PATH "A folder with the licences of Qt, CaDiCaL, OpenCV and the compiler's libraries")
configure_file(licences.txt.in README.txt NEWLINE_STYLE WIN32)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION licences)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME Gridwright.txt)
install(FILES ../digit-fonts.txt DESTINATION licences)
install(FILES build-libraries toolchain.cmake DESTINATION licences/recipe)
if(GRIDWRIGHT_LICENCES)
    install(DIRECTORY ${GRIDWRIGHT_LICENCES}/ DESTINATION licences)
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME gridwright-${PROJECT_VERSION}-win64)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/CheckLicences.cmake)
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR})
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/gridwright.ico)
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS INPUTCHARSET UTF8)
include(CPack)
