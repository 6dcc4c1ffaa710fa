atlas_tests(atlas_ui atlas_devices atlas_study)
