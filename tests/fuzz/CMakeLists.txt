# Built by tests/fuzz/run. The upper layers' parsers are compiled in, since their libraries would bring the whole engine.
if(DROIDATLAS_FUZZ)
    set(core ${PROJECT_SOURCE_DIR}/core)
    file(GLOB described ${core}/virtual/described/*.cpp)
    add_executable(fuzz_parsers ParserFuzzer.cpp ${described}
        ${core}/virtual/Canvas.cpp ${core}/virtual/Crashes.cpp ${core}/virtual/Frame.cpp ${core}/virtual/Truth.cpp
        ${core}/android/Dumpsys.cpp ${core}/android/Logcat.cpp ${core}/testgen/SuiteReader.cpp
        ${core}/testgen/flow/DiagramParser.cpp ${core}/testgen/flow/DiagramTests.cpp
        ${core}/testgen/flow/FlowGraph.cpp ${core}/testgen/flow/Formula.cpp)
    target_link_libraries(fuzz_parsers PRIVATE atlas_rules atlas_sampling Qt6::Gui)
    target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
endif()
