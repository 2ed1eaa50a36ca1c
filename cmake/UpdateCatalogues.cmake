# cmake -DLUPDATE=PROGRAM -DFOLDER=DIR -P UpdateCatalogues.cmake
# Brings the .ts files in DIR up to date with the strings in the code.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
file(GLOB catalogues ${FOLDER}/*.ts)
set(english ${catalogues})
list(FILTER english INCLUDE REGEX "_en\\.ts$")
list(REMOVE_ITEM catalogues ${english})

set(update ${LUPDATE} -silent -locations none -no-obsolete -disable-heuristic similartext -extensions cpp,h
    -I ${root} ${root}/app ${root}/model ${root}/widgets)
execute_process(COMMAND ${update} -ts ${catalogues} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${update} -pluralonly -ts ${english} COMMAND_ERROR_IS_FATAL ANY)
