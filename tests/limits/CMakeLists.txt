atlas_tests(atlas_adb)
add_dependencies(test_limits droidatlas)
