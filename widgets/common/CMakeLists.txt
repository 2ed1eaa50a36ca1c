gridwright_library(gw_common_widgets LINKS gw_documents gw_resources Qt6::Svg SOURCES
    banner.cpp banner.h
    controls.cpp controls.h
    editor_tab.cpp editor_tab.h
    file_dialogs.cpp file_dialogs.h
    icons.cpp icons.h
    preferences.h
    progress_row.cpp progress_row.h
    question.cpp question.h
    size_field.cpp size_field.h
    speech.cpp speech.h
    transport_bar.cpp transport_bar.h)
