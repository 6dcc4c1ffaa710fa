file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(droidatlas-phone ${sources})
target_link_libraries(droidatlas-phone PRIVATE atlas_virtual Qt6::Network)
