/* What must hold for any bytes at all. The fuzzers search for a breach, and a test replays what
 * they have found. Each returns the rule that was broken, or NULL. */
#ifndef DFSUDOKU_TESTS_SUPPORT_FUZZ_CHECKS_H
#define DFSUDOKU_TESTS_SUPPORT_FUZZ_CHECKS_H

#include <stddef.h>

const char *fuzz_check_reader(const char *bytes, size_t size);
const char *fuzz_check_save(const char *bytes, size_t size);

#endif
