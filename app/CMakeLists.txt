# Only here do the engine and the virtual phone meet.
atlas_library(devices devices atlas_workspace atlas_virtual)
target_include_directories(atlas_devices PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB subcommands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(droidatlas ${subcommands})
target_link_libraries(droidatlas PRIVATE atlas_devices atlas_study atlas_report atlas_ui)
atlas_resources(droidatlas cli)

add_subdirectory(layout)
add_subdirectory(phone)
