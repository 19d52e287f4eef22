/* A folder of its own for each test's games and settings. */
#ifndef DFSUDOKU_TESTS_SUPPORT_HOME_H
#define DFSUDOKU_TESTS_SUPPORT_HOME_H

#include "storage/files.h"
#include "support/test.h"

/* For cmocka: points HOME and the XDG variables at a new folder, and removes it afterwards. */
int home_create(void **state);
int home_remove(void **state);

#define HOME_TEST(name) TEST_BETWEEN(name, home_create, home_remove)

Path home_path(const char *name);

/* Creates the folders on the way. */
void write_text(const Path *path, const char *text);

int count_files(const Path *folder);

#endif
