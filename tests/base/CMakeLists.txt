atlas_tests(atlas_base)
