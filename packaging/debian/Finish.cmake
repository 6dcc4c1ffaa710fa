# CPack runs this on the staged files, to add what Debian's policy asks for beyond an ordinary installation.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(docs ${share}/doc/${CPACK_PACKAGE_NAME})

file(REMOVE ${docs}/LICENSE)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Built from source, whose Git history lists the changes.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

file(GLOB compressed ${share}/man/man1/*.1 ${docs}/changelog)
file(CHMOD ${compressed} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n ${compressed} COMMAND_ERROR_IS_FATAL ANY)
