# The linker sends the library's own calls of these to failing_test.c.
foreach(name malloc calloc realloc aligned_alloc strdup strndup)
  target_link_options(library_failing_test PRIVATE "LINKER:--wrap=${name}")
endforeach()
