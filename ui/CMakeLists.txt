# Views and item models only; nothing here explores.
add_subdirectory(render)

# Every other folder is one pane, or what the panes share, and belongs to atlas_ui.
atlas_library(ui common atlas_workspace atlas_render Qt6::Widgets Qt6::Svg)
file(GLOB panes CONFIGURE_DEPENDS */*.cpp */*.h)
list(FILTER panes EXCLUDE REGEX "/ui/(common|render)/[^/]*$")
target_sources(atlas_ui PRIVATE ${panes})
target_include_directories(atlas_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(atlas_ui PROPERTIES AUTOMOC ON)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(atlas_ui PRIVATE
        <QAbstractItemModel> <QBoxLayout> <QDialog> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTreeView>
        <algorithm> <chrono> <functional> <memory> <span> <stop_token> <variant>)
endif()
