atlas_tests(atlas_study)
add_dependencies(test_session droidatlas)
