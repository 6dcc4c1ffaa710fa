atlas_tests(atlas_android)
