atlas_tests(atlas_study)
add_dependencies(test_cli droidatlas droidatlas-phone)
