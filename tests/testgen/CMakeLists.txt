atlas_tests(atlas_study atlas_report)
add_dependencies(test_testgen droidatlas droidatlas-phone)
