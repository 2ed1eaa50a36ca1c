gridwright_library(gw_exchange_widgets
    LINKS gw_common_widgets gw_formats gw_hints gw_imaging gw_print Qt6::PrintSupport
    SOURCES
    booklet_list.cpp booklet_list.h
    crop_view.cpp crop_view.h
    image_view.cpp image_view.h
    import_dialog.cpp import_dialog.h
    import_form.cpp import_form.h
    page_preview.cpp page_preview.h
    picture_preview.cpp picture_preview.h
    printing.cpp printing.h
    publish_dialog.cpp publish_dialog.h
    puzzle_chooser.cpp puzzle_chooser.h
    puzzle_list_model.cpp puzzle_list_model.h
    sheet_form.cpp sheet_form.h
    verdict_icon.cpp verdict_icon.h)
