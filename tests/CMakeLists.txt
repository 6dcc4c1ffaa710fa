set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

atlas_library(testsupport support atlas_base Qt6::Test Qt6::Widgets Qt6::Network)
target_include_directories(atlas_testsupport PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(atlas_testsupport PRIVATE
    PROGRAM_FOLDER="${PROJECT_BINARY_DIR}/bin" TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# atlas_tests([library...]) builds the calling folder as one program, test_FOLDER, and makes each *Test.cpp a test.
function(atlas_tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE atlas_testsupport ${ARGN})
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM class)
        add_test(NAME ${folder}/${class} COMMAND test_${folder} ${class})
        set_tests_properties(${folder}/${class} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
