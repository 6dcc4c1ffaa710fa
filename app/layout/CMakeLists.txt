add_executable(droidatlas-layout main.cpp)
target_link_libraries(droidatlas-layout PRIVATE PkgConfig::Graphviz)
# Whatever can draw a graph runs this program.
add_dependencies(atlas_render droidatlas-layout)
