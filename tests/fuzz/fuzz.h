// The one function of a fuzz target.
#ifndef SUMI_TESTS_FUZZ_H
#define SUMI_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#endif
