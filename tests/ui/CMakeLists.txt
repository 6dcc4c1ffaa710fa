atlas_tests(atlas_ui atlas_devices atlas_study)
add_dependencies(test_ui droidatlas-phone)
