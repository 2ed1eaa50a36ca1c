gridwright_library(gw_base SOURCES
    files.cpp files.h
    job_runner.cpp job_runner.h
    limits.h
    random.h
    result.cpp result.h
    stop.h
    text_lines.cpp text_lines.h
    tr.h)
