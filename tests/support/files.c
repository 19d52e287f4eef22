#include "support/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

char *file_contents(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail_msg("cannot open %s", path);
    }
    fseek(file, 0, SEEK_END);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(length + 1, 1);
    assert_non_null(bytes);
    assert_int_equal(fread(bytes, 1, length, file), length);
    fclose(file);
    if (size != NULL) {
        *size = length;
    }
    return bytes;
}

void assert_manual_is(const char *path, const char *text) {
    if (getenv("WRITE_MANUALS") != NULL) {
        FILE *file = fopen(path, "w");
        assert_non_null(file);
        assert_true(fputs(text, file) >= 0);
        assert_int_equal(fclose(file), 0);
    }
    char *kept = file_contents(path, NULL);
    bool same = strcmp(kept, text) == 0;
    free(kept);
    if (!same) {
        fail_msg("%s is out of date; run `make manuals`", path);
    }
}
