atlas_tests(atlas_ui atlas_devices pugixml::pugixml)
add_dependencies(test_render droidatlas)
