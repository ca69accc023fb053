pkg_check_modules(text_json REQUIRED QUIET IMPORTED_TARGET jansson)
target_link_libraries(text_helpers PUBLIC PkgConfig::text_json)
target_sources(text_helpers PRIVATE lua/scripts.c)
