/* Drives the app in Chinese, and fails on any misfit on the way: text that is lost, text that is
 * cut short, or English. */
#ifndef DFSUDOKU_TESTS_UI_TOUR_H
#define DFSUDOKU_TESTS_UI_TOUR_H

#include "driver.h"

int in_chinese(void **state);
#define CHINESE_TEST(name) TEST_BETWEEN(name, in_chinese, home_remove)

/* Words in Latin letters that the test types, or that a message may offer. They are allowed until
 * the next call or the next test. */
void allow_latin(const char *words);

/* Says what is wrong with the canvas, if anything. At most `cuts` texts may be cut short. The only
 * words in Latin letters may be names, and the words in `typed` or their beginnings. */
void find_misfit(Buffer *misfit, const Canvas *canvas, int cuts, const char *typed);

/* Checks the screen at the size that it has, and returns the canvas. */
const Canvas *assert_fits_window(App *app);

/* Checks the screen at several sizes, on each page of its text. */
void assert_fits(App *app);

/* These assert that the screen fits after each key, or the paste. */
void tour(App *app, const char *keys);
void tour_with_key(App *app, Key key, int times);
void tour_with_paste(App *app, const char *text);

#endif
