# CPack runs this on the tree that is about to be packed.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

if(NOT EXISTS ${share}/pikestaff/pikestaff.html OR NOT EXISTS ${share}/doc/pikestaff/copyright)
  message(FATAL_ERROR "The package needs the page: run scripts/build-page first.")
endif()

# Debian's zsh has a folder of its own for packages, and its copyright file has our licence.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(REMOVE ${share}/doc/pikestaff/LICENSE)
