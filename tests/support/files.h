// Writing a small file, and comparing folders of pictures.
#ifndef SUMI_TESTS_SUPPORT_FILES_H
#define SUMI_TESTS_SUPPORT_FILES_H

#include <stddef.h>

// Each makes any missing folders and returns the path, or fails the test.
const char *write_bytes(const char *path, const void *bytes, size_t size);
const char *write_text(const char *path, const char *text);

// `names` has a path on each line, and is cut up. The picture at each must be the same as the one
// at that path under `folder`, or under `overrides` if that is not NULL and has one. Reports every
// difference before it fails the test, as it also does if there are no names.
void assert_pictures_match(char *names, const char *folder, const char *overrides);

#endif
