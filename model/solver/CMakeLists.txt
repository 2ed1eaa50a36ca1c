find_path(CADICAL_INCLUDE_DIR cadical.hpp PATH_SUFFIXES cadical REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
add_library(CaDiCaL UNKNOWN IMPORTED GLOBAL)
set_target_properties(CaDiCaL PROPERTIES
    IMPORTED_LOCATION ${CADICAL_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})

gridwright_library(gw_solver HOT LINKS gw_nonogram SOURCES
    bits.h
    board.cpp board.h
    contradictions.cpp contradictions.h
    draft.cpp draft.h
    fixes.cpp fixes.h
    formula.cpp formula.h
    ink_set.h
    line_kernel.h
    logic.cpp logic.h
    lookahead.cpp lookahead.h
    repair.cpp repair.h
    sat_search.cpp sat_search.h
    solutions.cpp solutions.h
    swap.cpp swap.h
    verdict.cpp verdict.h verdict_text.cpp)
target_link_libraries(gw_solver PRIVATE CaDiCaL)
