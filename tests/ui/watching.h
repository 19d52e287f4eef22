/* What the tests of the watch screen share. */
#ifndef DFSUDOKU_TESTS_UI_WATCHING_H
#define DFSUDOKU_TESTS_UI_WATCHING_H

#include <stdio.h>

#include "driver.h"

App *open_lesson(int number);
void go_to_step(App *app, int step);

/* A temporary file that starts with this text, and the replay of such a file on CLASSIC. */
FILE *file_of(const char *text);
App *replay(FILE *trace);

/* The number that follows the first `label` on the screen, as in "placed 4,208". */
int number_after(App *app, const char *label);
int step_shown(App *app);
int count_on_screen(App *app, const char *text);

/* The same for the text of a screen, so that a loop of many questions need draw it only once. */
int number_in(const char *screen, const char *label);
int count_in(const char *screen, const char *text);

/* Rows and columns count from 1, as in the sentences. The digit is 0 for an empty cell. */
void assert_cell(App *app, int row, int column, int digit, Ground ground);

/* As assert_shows, but any run of blanks counts as one space. So the text may span columns, as a
 * tag and its reason do. */
void assert_says(App *app, const char *sentence);

#endif
