cmake_minimum_required(VERSION 3.25)
project(pikestaff VERSION 0.1.0 LANGUAGES C)

option(PIKESTAFF_TESTS "Build the tests" OFF)
option(PIKESTAFF_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, and a seed must give one battle on every machine.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Werror -Wno-missing-field-initializers)
if(PIKESTAFF_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS data/*.json)
add_custom_command(
  OUTPUT built_ins.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${data_files}" -DOUTPUT=built_ins.c
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${data_files} cmake/embed.cmake
  VERBATIM)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(pikestaff STATIC ${library_sources} built_ins.c)
target_include_directories(pikestaff PUBLIC include PRIVATE src)
target_compile_definitions(pikestaff PRIVATE PIKESTAFF_VERSION="${PROJECT_VERSION}")

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  add_subdirectory(apps/wasm)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(terminal REQUIRED IMPORTED_TARGET popt libedit)
find_package(Threads REQUIRED)
find_library(csv_library csv REQUIRED)
target_link_libraries(pikestaff PRIVATE PkgConfig::jansson ${csv_library} m)

file(GLOB cli_sources CONFIGURE_DEPENDS apps/cli/*.c)
add_executable(cli ${cli_sources})
set_target_properties(cli PROPERTIES OUTPUT_NAME pikestaff)
target_compile_definitions(cli PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(cli PRIVATE pikestaff PkgConfig::terminal Threads::Threads)

if(PIKESTAFF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
