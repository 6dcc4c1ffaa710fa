atlas_tests(atlas_report atlas_android atlas_virtual pugixml::pugixml)
