/* What every test needs: cmocka, the headers it depends on, and ways to make grids. */
#ifndef DFSUDOKU_TESTS_SUPPORT_TEST_H
#define DFSUDOKU_TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/grid.h"
#include "core/rng.h"

/* cmocka 2 deprecates the first name, and cmocka 1.1.5 lacks the second. */
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

/* `TEST(name) { ... }` defines a test, and adds it to those that main.c runs. */
#define TEST(name) TEST_BETWEEN(name, NULL, NULL)

/* The same, with cmocka's functions to run before and after it. */
#define TEST_BETWEEN(name, setup, teardown)                                                        \
    static void name(void **state);                                                                \
    BEFORE_MAIN(add_##name) {                                                                      \
        test_add((struct CMUnitTest)cmocka_unit_test_setup_teardown(name, setup, teardown));       \
    }                                                                                              \
    static void name(void **state __attribute__((unused)))

#define BEFORE_MAIN(name) __attribute__((constructor)) static void name(void)

void test_add(struct CMUnitTest test);

#define CLASSIC "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define CLASSIC_SOLUTION                                                                           \
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define INKALA "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

/* Fails the test if the line is not 81 cells. */
Grid grid_of(const char *line);

/* The same puzzle with its rows, columns and digits shuffled, and perhaps transposed. */
Grid grid_shuffled(const Grid *grid, Rng *rng);

void assert_contains(const char *text, const char *part);

void use_utf8_locale(void);

/* For a test that needs Chinese, which a program built without libintl cannot speak. */
void skip_without_translation(void);

/* These switch the language of this process. */
void use_chinese(void);
void use_english(void);

#endif
