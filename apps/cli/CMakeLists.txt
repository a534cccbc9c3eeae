pkg_check_modules(terminal REQUIRED IMPORTED_TARGET popt libedit)
find_package(Threads REQUIRED)

file(RELATIVE_PATH installed_data
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/pikestaff)

file(GLOB cli_sources CONFIGURE_DEPENDS *.c)
add_executable(cli ${cli_sources})
set_target_properties(cli PROPERTIES OUTPUT_NAME pikestaff
                                     RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(cli PRIVATE _XOPEN_SOURCE=700 INSTALLED_DATA="${installed_data}")
target_link_libraries(cli PRIVATE pikestaff PkgConfig::jansson PkgConfig::terminal Threads::Threads)
