find_path(CADICAL_INCLUDE_DIR cadical.hpp PATH_SUFFIXES cadical REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
add_library(CaDiCaL UNKNOWN IMPORTED GLOBAL)
set_target_properties(CaDiCaL PROPERTIES
    IMPORTED_LOCATION ${CADICAL_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})

gridwright_library(gw_solver HOT LINKS gw_nonogram SOURCES
    beliefs.cpp beliefs.h
    bits.h
    board.cpp board.h
    contradictions.cpp contradictions.h
    deep_search.cpp deep_search.h
    draft.cpp draft.h
    fixes.cpp fixes.h
    formula.cpp formula.h
    ink_set.h
    line_kernel.h
    line_repair.cpp line_repair.h
    locks.cpp locks.h
    logic.cpp logic.h
    lookahead.cpp lookahead.h
    nearby.cpp nearby.h
    positions.cpp positions.h
    repair.cpp repair.h
    repair_search.cpp repair_search.h
    sat_search.cpp sat_search.h
    solutions.cpp solutions.h
    swap.cpp swap.h
    unique_repair.cpp unique_repair.h
    verdict.cpp verdict.h verdict_text.cpp)
target_link_libraries(gw_solver PRIVATE CaDiCaL)
