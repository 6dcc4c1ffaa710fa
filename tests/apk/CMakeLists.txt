atlas_tests(atlas_apk)
