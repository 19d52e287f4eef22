/* Replays the fuzzers' seeds, and the inputs on which they once found a fault. */
#include "support/test.h"

#include <glob.h>
#include <stdlib.h>

#include "support/files.h"
#include "support/fuzz_checks.h"

static void replay(const char *pattern, const char *(*check)(const char *bytes, size_t size)) {
    glob_t paths;
    assert_int_equal(glob(pattern, 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        size_t size = 0;
        char *bytes = file_contents(paths.gl_pathv[i], &size);
        const char *broken = check(bytes, size);
        free(bytes);
        if (broken != NULL) {
            fail_msg("%s breaks the rule that %s", paths.gl_pathv[i], broken);
        }
    }
    globfree(&paths);
}

TEST(the_reader_holds) {
    replay("tests/format/*/*", fuzz_check_reader);
    replay("tests/fuzz/corpus/reader/*", fuzz_check_reader);
}

TEST(the_save_reader_holds) {
    replay("tests/fuzz/corpus/save/*", fuzz_check_save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reader_holds),
        cmocka_unit_test(the_save_reader_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
