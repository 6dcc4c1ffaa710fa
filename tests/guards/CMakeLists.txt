atlas_tests(atlas_guards)
