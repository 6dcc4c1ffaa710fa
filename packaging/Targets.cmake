# atlas_resources(TARGET NAME) embeds the files under resources/NAME, if there are any, as ":/NAME/...".
function(atlas_resources target name)
    file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${name}/*)
    if(resources)
        qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
    endif()
endfunction()

# atlas_library(NAME FOLDER [library...]) builds FOLDER as the static library atlas_NAME, with the resources of NAME.
function(atlas_library name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(atlas_${name} STATIC ${sources})
    target_link_libraries(atlas_${name} PUBLIC ${ARGN})
    atlas_resources(atlas_${name} ${name})
endfunction()
