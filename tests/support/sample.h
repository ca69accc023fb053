// How many of its cases a slow test runs.
#ifndef SUMI_TESTS_SUPPORT_SAMPLE_H
#define SUMI_TESTS_SUPPORT_SAMPLE_H

#include <stdbool.h>
#include <stdlib.h>

// GCC defines the first, and Clang has the second.
#if defined(__SANITIZE_ADDRESS__)
#define HAS_ADDRESS_SANITIZER 1
#elif defined(__has_feature)
#define HAS_ADDRESS_SANITIZER __has_feature(address_sanitizer)
#else
#define HAS_ADDRESS_SANITIZER 0
#endif

// The run under the sanitizers follows a plain one, so it need only reach the same code.
// SUMI_FULL=1 gives it all the cases.
static inline bool wants_small_sample(void)
{
    return HAS_ADDRESS_SANITIZER && !getenv("SUMI_FULL");
}

#endif
