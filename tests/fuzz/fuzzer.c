/* libFuzzer's way in. The build sets FUZZ_CHECK for each fuzzer. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/fuzz_checks.h"

#ifndef FUZZ_CHECK
#define FUZZ_CHECK fuzz_check_reader
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *broken = FUZZ_CHECK((const char *)bytes, size);
    if (broken != NULL) {
        fprintf(stderr, "This no longer holds: %s.\n", broken);
        abort();
    }
    return 0;
}
