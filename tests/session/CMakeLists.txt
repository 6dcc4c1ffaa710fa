atlas_tests(atlas_study)
