# Lets the installed program find a Qt that is not the system's.
set_target_properties(gridwright PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS gridwright RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR} BUNDLE DESTINATION .)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/gridwright) # TYPE DOC would capitalise the name.
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)
install(FILES ../digit-fonts.txt DESTINATION ${documents}/licences)

install(FILES ${PROJECT_BINARY_DIR}/gridwright.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/gridwright.bash RENAME gridwright
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

if(NOT APPLE)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(FILES gridwright.desktop DESTINATION ${data}/applications)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/gridwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES org.example.Gridwright.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES gridwright-mime.xml DESTINATION ${data}/mime/packages RENAME gridwright.xml)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Gridwright authors <gridwright@example.invalid>"
    CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "\
Draws, checks, repairs and prints nonograms in one ink or in colour, makes
them from images, and converts between the formats of other tools. Steps
through the block game and tests programs that play it.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS
    ${CMAKE_CURRENT_LIST_DIR}/CompressManPage.cmake ${CMAKE_CURRENT_LIST_DIR}/AddLicences.cmake)
# One library of each source package that is linked.
get_target_property(qt_base Qt6::Core LOCATION)
get_target_property(qt_svg Qt6::Svg LOCATION)
set(CPACK_GRIDWRIGHT_LIBRARIES ${CADICAL_LIBRARY} ${OPENCV_CORE_LIBRARY} ${PNG_LIBRARY} ${qt_base} ${qt_svg})
set(CPACK_GRIDWRIGHT_DOCUMENTS ${documents})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, which dpkg-shlibdeps cannot see. Later releases split off the SVG plugins.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, \
qt6-svg-plugins | libqt6svg6 (<< 6.7), fonts-liberation, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, fonts-noto-color-emoji")
# All but the font are for `gridwright judge`, which needs only the tools of the language that it is given.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, g++ | clang, default-jdk-headless, python3, nodejs")
include(CPack)
