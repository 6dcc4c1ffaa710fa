atlas_tests(atlas_adb)
