atlas_tests(atlas_virtual)
add_dependencies(test_virtual droidatlas-phone)
