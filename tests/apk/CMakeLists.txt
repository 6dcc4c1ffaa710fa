atlas_tests(atlas_domains)
