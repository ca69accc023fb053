pkg_check_modules(freetype REQUIRED QUIET IMPORTED_TARGET freetype2)
target_link_libraries(fonts_helpers PUBLIC PkgConfig::freetype)
target_link_options(fonts_memory_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
