include(GNUInstallDirs)

set(reference ${CMAKE_CURRENT_BINARY_DIR}/reference)
add_custom_command(OUTPUT ${reference}/droidatlas.1 ${reference}/droidatlas-phone.1 ${reference}/droidatlas
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${reference} -DMAIN=$<TARGET_FILE:droidatlas>
        -DPHONE=$<TARGET_FILE:droidatlas-phone> -P ${CMAKE_CURRENT_SOURCE_DIR}/Reference.cmake
    DEPENDS droidatlas droidatlas-phone Reference.cmake droidatlas-phone.1
    VERBATIM)
# All that is installed.
add_custom_target(programs ALL DEPENDS ${reference}/droidatlas.1)

# The programs find the layout program and the resident driver from their own folder, so these two places are fixed.
install(TARGETS droidatlas droidatlas-phone)
install(TARGETS droidatlas-layout DESTINATION libexec/droidatlas)
install(FILES ${PROJECT_BINARY_DIR}/resident/server.apk ${PROJECT_BINARY_DIR}/resident/server-test.apk
    DESTINATION share/droidatlas/resident OPTIONAL)

install(FILES ../README.md ../LICENSE debian/copyright TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
if(UNIX)
    install(FILES ${reference}/droidatlas.1 ${reference}/droidatlas-phone.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${reference}/droidatlas DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
if(UNIX AND NOT APPLE)
    install(FILES desktop/droidatlas.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES desktop/droidatlas.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES desktop/org.example.droidatlas.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ../resources/ui/droidatlas.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
# A maintainer is mandatory and the project has no address, so this one is at a reserved domain.
set(CPACK_PACKAGE_CONTACT "droidatlas <droidatlas@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer that turns an Android app into a model and tests")
set(CPACK_PACKAGE_DESCRIPTION [[
droidatlas explores an Android app over adb, with no source, and draws a state
machine of its screens. It fills each form from a covering array, learns which
values lead where, shrinks the crashes that it meets, and turns the model into
tests and reports. It has a window and a command line, and two demos that need
no phone.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/Finish.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or run later, which the linker cannot know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "adb, aapt, fonts-inter, fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "apksigner, zipalign, qt6-wayland")
include(CPack)
