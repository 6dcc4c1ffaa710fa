add_executable(droidatlas-benchmark main.cpp DeviceTime.cpp StepCost.cpp)
set_target_properties(droidatlas-benchmark PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(droidatlas-benchmark PRIVATE atlas_study atlas_android)
