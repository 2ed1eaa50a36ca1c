gridwright_library(gw_solver_reference HOT LINKS gw_solver SOURCES reference.cpp reference.h)

gridwright_test(tst_logic LINKS gw_solver_reference)
gridwright_test(tst_verdict LINKS gw_solver_reference)
