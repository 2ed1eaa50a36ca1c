# Run by CPack on the staged files: adds the licences of the linked libraries, from the packages that they came in.
set(documents ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/${CPACK_GRIDWRIGHT_DOCUMENTS})
file(APPEND ${documents}/copyright "
Gridwright has CaDiCaL built in, and links to the system's Qt and OpenCV. Their authors and licences are in
these files, beside the credit for fonts in licences/digit-fonts.txt:

")
foreach(library ${CPACK_GRIDWRIGHT_LIBRARIES})
    file(REAL_PATH ${library} library)
    execute_process(COMMAND dpkg-query --search ${library} OUTPUT_VARIABLE owner)
    string(REGEX MATCH "^[^:,]+" package "${owner}")
    set(licence /usr/share/doc/${package}/copyright)
    if(NOT package OR NOT EXISTS ${licence})
        message(FATAL_ERROR "No licence was found for ${library}. Build the .deb with the system's own libraries.")
    endif()
    execute_process(COMMAND dpkg-query --show "--showformat=\${source:Package};\${source:Version}" ${package}
        OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    list(GET source 0 name)
    list(GET source 1 version)
    configure_file(${licence} ${documents}/licences/${name}.txt COPYONLY NO_SOURCE_PERMISSIONS)
    file(APPEND ${documents}/copyright "    licences/${name}.txt (${name} ${version})\n")
endforeach()
