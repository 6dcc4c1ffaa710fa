atlas_library(render . atlas_report Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
set_target_properties(atlas_render PROPERTIES AUTOMOC ON)
target_include_directories(atlas_render PUBLIC ${PROJECT_SOURCE_DIR}/ui)
target_compile_definitions(atlas_render PRIVATE QCUSTOMPLOT_USE_LIBRARY)

# The graph's panes are built from the window's shared controls.
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/ui/common/Controls.h)
    file(GLOB graphPanes ${PROJECT_SOURCE_DIR}/ui/model/* ${PROJECT_SOURCE_DIR}/ui/coverage/*)
    set_source_files_properties(${graphPanes} DIRECTORY .. PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOMOC ON)
endif()
