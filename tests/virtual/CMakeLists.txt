atlas_tests(atlas_virtual)
