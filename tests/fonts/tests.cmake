pkg_check_modules(freetype REQUIRED QUIET IMPORTED_TARGET freetype2 harfbuzz)
target_link_libraries(fonts_helpers PUBLIC PkgConfig::freetype)
wrap_allocations(fonts_memory_test)
target_link_options(fonts_memory_test PRIVATE "LINKER:--wrap=sort_items")
