atlas_tests(atlas_rules)
