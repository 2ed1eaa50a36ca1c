# Run by CPack on the staged files: no package is made without what licences/README.txt points to.
foreach(file cadical/LICENSE opencv/LICENSE opencv/copyright.txt opencv/SoftFloat.txt qt6-base/LGPL-3.0-only.txt
        qt6-base/SOURCE.txt qt6-svg/SOURCE.txt qt6-imageformats/SOURCE.txt qt6-translations/SOURCE.txt
        debian/GPL-3 debian/gcc-mingw-w64-base.txt debian/mingw-w64-common.txt debian/libz-mingw-w64.txt
        debian/libpng1.6.txt debian/libwebp.txt debian/tiff.txt debian/nsis.txt)
    if(NOT EXISTS ${CPACK_TEMPORARY_DIRECTORY}/licences/${file})
        message(FATAL_ERROR "The folder that GRIDWRIGHT_LICENCES names lacks ${file}. If an earlier release made "
            "the build root, delete ~/.cache/gridwright/windows and run ./dev package windows again.")
    endif()
endforeach()
