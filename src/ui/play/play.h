/* The screen where the game is played: its state, and what its files offer each other. */
#ifndef DFSUDOKU_UI_PLAY_PLAY_H
#define DFSUDOKU_UI_PLAY_PLAY_H

#include "game/moves.h"
#include "hint_stages.h"
#include "logic/rating.h"
#include "storage/statistics.h"
#include "ui/draw/board.h"
#include "ui/screen/screen.h"

enum { CELEBRATION_MS = 1500 };

/* What a digit key does. */
typedef enum { MODE_DIGITS, MODE_NOTES, MODE_BOX_MARKS, MODE_COLOUR, MODE_COUNT } InputMode;

/* The first check tells whether something is wrong, and the second shows where. */
typedef enum { CHECKING_OFF, CHECKING_TOLD, CHECKING_SHOWN } CheckStage;

typedef struct {
    InputMode mode;
    bool digit_first; /* a digit key chooses, and Enter or a click uses the chosen digit */
    bool selecting;   /* each cell that the cursor visits joins the selection */
    CellSet selection;
    bool selection_stays; /* the selection was made with v, so a plain arrow keeps it */
    int chosen_digit;     /* the digit to light, and to use in digit-first mode; 0 for none */
    bool digit_kept;      /* the chosen digit does not follow the cursor */
    bool shows_pairs;     /* the cells with two candidates are lit */
    int colour;           /* the last one used, or 0 before the first */
    int coloured_note;    /* the note that colours go on; 0 if they go on the cell */
    bool listed;          /* the panel lists the tools */
    bool clicked_cursor;  /* the last click was on the cell that had the cursor already */
} Tools;

/* A hard puzzle takes a moment to rate, and play need not wait. */
typedef struct {
    Job job;
    Grid givens;
    atomic_int at_least; /* what the rating is known to reach, once that is high or final; else 0 */
    Rating result;
} RatingJob;

/* What is shown once the puzzle is solved. */
typedef struct {
    int64_t celebration_end;
    Times record; /* of the games at this level that had the same help, this one included */
    int mistakes, waits;
    int streak;
    bool daily_is_open; /* today's puzzle is still to be done */
} Result;

typedef struct {
    Host *host;
    Game *game; /* the session's */
    bool paused;
    Tools tools;
    Hinting hinting;
    CheckStage check;
    CellSet wrong;         /* the entries that a check has marked */
    int rewound_moves;     /* how many moves going back has just undone; one redo brings back all */
    bool offers_singles;   /* only singles are left, so filling them in is no help */
    bool asks_about_trial; /* the next key answers whether to keep it */
    Scroll messages;
    RatingJob rating;
    Result result;
} Play;

/* The colour that digit-first mode paints with. */
static inline int tools_colour(const Tools *tools) {
    return tools->colour != 0 ? tools->colour : PALETTE_ORANGE;
}

static inline bool play_is_under_way(const Play *play) {
    return !play->paused && !game_is_solved(play->game);
}

static inline bool play_has_automatic_notes(const Play *play) {
    return host_setting(play->host, SETTING_AUTO_NOTES);
}

/* The digit that is highlighted, or 0. The setting turns off only the highlight that follows the
 * cursor, and not one that the player has asked for. */
static inline int play_lit_digit(const Play *play) {
    const Tools *tools = &play->tools;
    if (tools->coloured_note != 0) {
        return tools->coloured_note;
    }
    bool wanted = tools->digit_kept || tools->digit_first ||
                  host_setting(play->host, SETTING_HIGHLIGHT_DIGIT);
    return wanted ? tools->chosen_digit : 0;
}

static inline bool play_shows_conflicts(const Play *play) {
    return host_setting(play->host, SETTING_CONFLICTS);
}

/* The position as it is on the screen. */
static inline Position play_position(const Play *play) {
    return game_view(play->game, play_has_automatic_notes(play));
}

/* moves.c: the commands that change the board */

/* Returns false for any other command. */
bool moves_act(Play *play, Request request);

/* For Enter or a click in digit-first mode. A second use on the same cell takes the digit out
 * again, and a use on a given chooses the given's digit. */
void play_use_chosen_digit(Play *play);

void play_take_solution(Play *play, const Grid *solution);

/* Saves, and brings the screen up to date. It must follow every change to the board. */
void play_after_move(Play *play);

/* tools.c: the cursor, the selection, the modes and the highlights */

/* Makes the digit the chosen one, unless the player has chosen one themselves. */
void tools_follow_digit(Tools *tools, int digit);

/* Moves the cursor, and follows the digit in its new cell. */
void tools_put_cursor(Tools *tools, Game *game, int cell);

/* For an arrow, a jump, a click or a drag. Each of these either selects or drops the selection. */
void tools_move_cursor(Tools *tools, Game *game, Request request);

/* Carries out a command that only switches a tool. Returns false for any other command. */
bool tools_switch(Tools *tools, const Game *game, Request request);

/* For Esc: puts away the selection and the list of tools, or else the mode and the highlights. */
void tools_cancel(Tools *tools);

/* trial.c: the key that starts a trial, and the question that ends one */

/* Every command goes through this first, since all but scrolling close the question. Returns
 * whether the command was the trial's key or an answer. */
bool play_trial_act(Play *play, Request request);

/* advice.c: the help that a player can ask for, such as check, solve and watch */

/* Returns false if the request does not ask for help. While a hint is open, this also takes some
 * keys that otherwise move or write. */
bool advice_act(Play *play, Request request);

/* The first call says whether something is wrong, and the second says where. */
void play_check(Play *play);

/* Undoes moves, back to the last position that could be finished. */
void play_go_back(Play *play);

/* hint_commands.c: the keys of a hint, of the list of steps, and of a question about a cell */

/* The part of advice_act that is about hints. */
bool hint_act(Play *play, Request request);

/* Each call goes on to the hint's next stage. */
void play_hint(Play *play);

/* Shows the hint once its search has ended, and records that the player had help. */
void play_collect_hint(Play *play, bool just_started);

/* hint_panel.c: what is drawn while a hint, the list of steps or a question is open */

/* Returns false if no hint is on show, and the board is the player's. */
bool hint_show_on_board(const Play *play, Board *board);

void hint_panel_draw(Play *play, const BoardLayout *layout, Canvas *canvas);
void hint_panel_draw_legend(const Play *play, Canvas *canvas, Rect area);

/* result.c: what is shown once the puzzle is solved */

void result_begin(Play *play);
void result_draw(Play *play, Canvas *canvas, Rect area);

/* Opens the replay of the game. */
void result_review(Play *play);

/* A solved daily puzzle has a line to share. This copies it, or returns false if there is none. */
bool result_share(Play *play);

/* Adds that line to what is printed on leaving, for terminals that have no clipboard. */
void result_farewell(const Play *play, Buffer *farewell);

/* draw.c: the whole screen, of which it draws the header and the board itself */

Rect play_draw(void *state, Canvas *canvas);

/* panel.c: the panel and the legend */

/* Returns whether the panel shows the mode. If it does not, the header must. */
bool play_draw_panel(Play *play, const BoardLayout *layout, Canvas *canvas);
void play_draw_legend(const Play *play, Canvas *canvas, Rect area);

/* keypad.c: the buttons in the panel */

const char *mode_name(InputMode mode);

/* Each draws a block of buttons whose size suits the panel, and returns how many rows it took. The
 * modes go at the top of the panel. */
int draw_modes(const Play *play, Canvas *canvas, Rect panel);
int draw_keypad(const Play *play, Canvas *canvas, Rect panel, int y);

/* The same buttons in one row each, for a panel under the board. */
void draw_modes_in_line(const Play *play, Canvas *canvas, Rect line);
void draw_keypad_in_line(const Play *play, Canvas *canvas, Rect line);

#endif
