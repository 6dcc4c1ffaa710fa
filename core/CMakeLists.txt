# The layers, lowest first. A folder includes only the folders that it links, directly or through them.
atlas_library(base base Qt6::Core)
target_include_directories(atlas_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(catalogues ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(atlas_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

atlas_library(sampling sampling atlas_base ${CADICAL_LIBRARY})
atlas_library(screen screen atlas_base pugixml::pugixml)
atlas_library(adb adb atlas_base Qt6::Network)
atlas_library(apk apk atlas_base PkgConfig::Libzip ZLIB::ZLIB)

atlas_library(domains domains atlas_screen atlas_apk ${STEMMER_LIBRARY})
# As an ordinary resource, a file of this size would take the compiler long.
qt_add_big_resources(word_vectors ${PROJECT_SOURCE_DIR}/resources/vectors/vectors.qrc)
set_target_properties(rcc_object_vectors PROPERTIES UNITY_BUILD OFF)
target_sources(atlas_domains PRIVATE ${word_vectors})
atlas_library(device device atlas_screen)

atlas_library(guards guards atlas_sampling)
atlas_library(rules rules atlas_domains)
atlas_library(android android atlas_device atlas_adb atlas_apk Qt6::Gui)

atlas_library(model model atlas_guards atlas_rules atlas_device)
atlas_library(session session atlas_model SQLite::SQLite3)
target_compile_definitions(atlas_session PUBLIC DROIDATLAS_VERSION="${PROJECT_VERSION}")
atlas_library(explore explore atlas_session Qt6::Gui)
atlas_library(testgen testgen atlas_explore)
atlas_library(report report atlas_testgen)
atlas_library(workspace workspace atlas_explore atlas_android)
set_target_properties(atlas_workspace PROPERTIES AUTOMOC ON)

atlas_library(virtual virtual atlas_device atlas_adb atlas_apk Qt6::Gui ZLIB::ZLIB)
atlas_library(study study atlas_testgen atlas_virtual)
