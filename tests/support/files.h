/* Whole files, for tests. */
#ifndef DFSUDOKU_TESTS_SUPPORT_FILES_H
#define DFSUDOKU_TESTS_SUPPORT_FILES_H

#include <stddef.h>

/* Ends with a NUL, and is the caller's to free. `size` may be NULL. Fails the test if it cannot. */
char *file_contents(const char *path, size_t *size);

/* For a file that is written from the program. Under `make manuals` it first writes the file. */
void assert_manual_is(const char *path, const char *text);

#endif
