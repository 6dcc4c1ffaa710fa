# They read CPU time and memory as Linux reports them.
if(NOT LINUX)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(droidatlas-benchmark ${sources})
set_target_properties(droidatlas-benchmark PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(droidatlas-benchmark PRIVATE atlas_study atlas_android atlas_render)
add_dependencies(droidatlas-benchmark droidatlas)
