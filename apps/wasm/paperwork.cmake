# Army lists and printed sheets, with libcsv built from the source in LIBCSV_SOURCE.
set(LIBCSV_SOURCE "${CMAKE_BINARY_DIR}/../libcsv" CACHE PATH "A folder with libcsv's source")
add_library(csv STATIC ${LIBCSV_SOURCE}/libcsv.c)
target_compile_options(csv PRIVATE -w)
target_include_directories(csv SYSTEM PUBLIC ${LIBCSV_SOURCE})
target_link_libraries(pikestaff PRIVATE csv)

target_sources(wasm PRIVATE paperwork.c locale.c)
foreach(name pk_sheet_kinds pk_sheets_new pk_sheets_count pk_sheets_page pk_sheets_free)
  target_link_options(wasm PRIVATE LINKER:--export=${name})
endforeach()
