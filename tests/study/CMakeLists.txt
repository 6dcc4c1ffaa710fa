atlas_tests(atlas_study)
add_dependencies(test_study droidatlas droidatlas-phone)
