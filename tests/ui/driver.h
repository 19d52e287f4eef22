/* Drives the app without a terminal, on a clock that the test controls: keys and clicks go in, and
 * the test reads the canvas. */
#ifndef DFSUDOKU_TESTS_UI_DRIVER_H
#define DFSUDOKU_TESTS_UI_DRIVER_H

#include "support/home.h"
#include "support/test.h"
#include "ui/app.h"
#include "ui/draw/layout.h"

#define ESC "\x1b"

/* Starting and ending */

/* The app starts at 80x24 with no colours, so that the board's states show as text. */
App *drive(const Launch *launch);
App *drive_puzzle(LaunchKind kind, const char *line);
App *drive_position(const Position *position); /* to play */
App *drive_classic(void);                      /* a game of CLASSIC, with the cursor on r1c3 */
App *drive_resumed(void);                      /* as `dfsudoku` with no arguments */

/* Both destroy the app. The second also asserts that every game was saved. */
Ending drive_quit(App *app);
void drive_end(App *app);

/* Input. All but pass_time end by settling. */

/* Waits for what the last input has started: a hint, a new puzzle, or a jump of the search. */
void settle(App *app);

void press(App *app, Key key);
void type(App *app, const char *keys);
void pass_time(App *app, int milliseconds);

/* Presses and releases the left button. */
void click(App *app, int x, int y);
void click_on(App *app, const char *text);
void click_target(App *app, Click target);

/* Presses the left button on the cell. */
void go_to_cell(App *app, int cell);

/* Enters the solution of the game cell by cell, from the cell `first` on. */
void enter_solution(App *app, int first);

/* Reading the screen */

typedef struct {
    char text[1 << 16];
} ScreenText;

/* The second reads a canvas that has been drawn already. */
ScreenText screen_text(App *app);
ScreenText canvas_to_text(const Canvas *canvas);

/* These find a sentence however it is wrapped. */
bool is_shown(App *app, const char *text);
void assert_shows(App *app, const char *text);
void assert_hides(App *app, const char *text);

/* The first place on the screen that has this text, or that takes this click. Both fail the test if
 * there is none. */
Rect place_of_text(App *app, const char *text);
Rect place_of(App *app, Click wanted);

/* A cell as the canvas shows it, whatever the board's shape. The window must be no larger than
 * 80x24, since larger digits are drawn with several characters. */
typedef struct {
    int digit;      /* 0 for none */
    Ink ink;        /* of the digit */
    DigitSet notes; /* and box marks */
    Ground ground;
} ShownCell;

ShownCell shown_cell(App *app, int cell);
int digits_shown(App *app);

/* `digits` is as "53..7....", and rows count from 0. */
void assert_row(App *app, int row, const char *digits);

/* The mode whose button is lit: "Digit", "Note", "Box mark" or "Colour". */
void assert_mode(App *app, const char *name);

/* The position of the game, as its command `copy` gives it. */
Position copied_position(App *app);

#endif
