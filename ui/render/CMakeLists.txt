atlas_library(render . atlas_report Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
set_target_properties(atlas_render PROPERTIES AUTOMOC ON)
target_include_directories(atlas_render PUBLIC ${PROJECT_SOURCE_DIR}/ui)
target_compile_definitions(atlas_render PRIVATE QCUSTOMPLOT_USE_LIBRARY)
