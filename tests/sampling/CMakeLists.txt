atlas_tests(atlas_sampling)
