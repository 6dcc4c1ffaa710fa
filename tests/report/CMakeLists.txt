atlas_tests(atlas_report pugixml::pugixml)
