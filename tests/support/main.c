/* The main function of every test program. Each TEST has added itself by the time that it runs. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static struct CMUnitTest *added;
static size_t added_count;

void test_add(struct CMUnitTest test) {
    struct CMUnitTest *longer = realloc(added, (added_count + 1) * sizeof *added);
    if (longer == NULL) {
        abort();
    }
    added = longer;
    added[added_count++] = test;
}

int main(void) {
    if (added_count == 0) {
        return EXIT_FAILURE;
    }
    /* cmocka takes the number of tests from the size of the array. */
    struct CMUnitTest tests[added_count];
    memcpy(tests, added, sizeof tests);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
