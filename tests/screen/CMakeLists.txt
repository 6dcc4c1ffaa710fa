atlas_tests(atlas_screen)
