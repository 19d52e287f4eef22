/* The state of the screen where the game is played. */
#ifndef DFSUDOKU_UI_PLAY_PLAY_H
#define DFSUDOKU_UI_PLAY_PLAY_H

#include "game/moves.h"
#include "hint_stages.h"
#include "logic/rating.h"
#include "storage/statistics.h"
#include "ui/draw/board.h"

enum { CELEBRATION_MS = 1500 };

/* What a digit key does. */
typedef enum { MODE_DIGITS, MODE_NOTES, MODE_BOX_MARKS, MODE_COLOUR, MODE_COUNT } InputMode;

typedef enum { CHECK_OFF, CHECK_TOLD, CHECK_SHOWN } CheckStage;

typedef struct {
    InputMode mode;
    bool digit_first; /* a digit key chooses, and Enter or a click uses the chosen digit */
    bool selecting;   /* each cell that the cursor visits joins the selection */
    CellSet selection;
    bool selection_stays; /* it was made with v, so a plain arrow does not drop it */
    int chosen_digit;     /* 0 for none */
    bool digit_kept;      /* the chosen digit does not follow the cursor */
    bool shows_pairs;     /* the cells with two candidates are lit */
    int colour;           /* the last one used, less 1 */
    int coloured_note;    /* the note that colours go on; 0 if they go on the cell */
    bool listed;          /* the panel lists the tools */
    bool clicked_cursor;  /* the last click was on the cell that had the cursor already */
} Tools;

/* A hard puzzle takes a moment to rate, and play need not wait. */
typedef struct {
    Job job;
    Grid givens;
    atomic_int at_least; /* 0 until the rating is known to be a high one, or is done */
    Rating result;
} RatingJob;

/* What is shown once the puzzle is solved. */
typedef struct {
    int64_t celebration_end;
    Times record; /* of games like this one, as of its finish */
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
    CellSet wrong;     /* the entries that a check has marked */
    int rewound_moves; /* that going back has just undone, and that one redo brings back */
    bool offers_singles;
    bool asks_about_trial; /* the next key answers whether to keep it */
    Scroll messages;
    RatingJob rating;
    Result result;
} Play;

static inline bool play_has_automatic_notes(const Play *play) {
    return host_setting(play->host, SETTING_AUTO_NOTES);
}

/* 0 for none. The setting turns off only the highlight that comes by itself. */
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

/* board_commands.c: what each command does to the game that is on the screen */

void act_on_board(Play *play, Request request);

/* moves.c: the player's changes to the board, and what is said about them */

/* These two act on the selection, or else on the cell at the cursor, in the way of the mode. */
void play_write(Play *play, InputMode mode, int digit);
void play_erase(Play *play);

void play_fill_notes(Play *play);
void play_fill_singles(Play *play);
void play_undo_or_redo(Play *play, bool redo);
void play_restart(Play *play);
void play_take_solution(Play *play, const Grid *solution);

/* Saves, and brings the screen up to date. It must follow every change to the board. */
void play_after_move(Play *play);

/* tools.c: the modes, the selection and the highlights, which change nothing but the cursor */

/* Each of these lets the chosen digit follow, unless the player has chosen one to stay lit. */
void tools_follow_digit(Tools *tools, int digit);
void tools_put_cursor(Tools *tools, Game *game, int cell);

/* An arrow, a jump, a click or a drag. Some of these select, and the others drop the selection. */
void tools_move_cursor(Tools *tools, Game *game, Request request);

/* Carries out a command that only switches a tool. Returns false for any other. */
bool tools_switch(Tools *tools, const Game *game, Request request);

/* Whether the tool that the command switches is on. */
bool tools_is_on(const Tools *tools, Action action);

/* Esc: puts away the selection and the list of tools; or else the mode and the highlights. */
void tools_cancel(Tools *tools);

/* trial.c: the key that starts a trial, and the question that ends one */

/* Every command goes through this first, since any command closes the question. Returns whether
 * the command was the trial's key or an answer. */
bool play_trial_act(Play *play, Request request);

/* The question is a message, and the app clears those too, as when it opens the help. */
void play_trial_tick(Play *play);

/* result.c: what follows the last digit */

void result_begin(Play *play);

/* Opens the replay of the game. */
void result_review(Play *play);

/* Copies the line to share. False, and it does nothing, unless a daily puzzle has been solved. */
bool result_share(Play *play);

/* Adds that line to what is printed on leaving, for terminals that have no clipboard. */
void result_farewell(const Play *play, Buffer *farewell);

void result_draw(Play *play, Canvas *canvas, Rect area);

/* Returns the area that it used. */
Rect play_draw(Play *play, Canvas *canvas);

/* The rest are its parts. */

/* Returns whether it shows the mode. */
bool play_draw_panel(Play *play, const BoardLayout *layout, Canvas *canvas);
void play_draw_legend(const Play *play, Canvas *canvas, Rect area);

const char *mode_name(InputMode mode);

/* Each of these two draws a block of buttons that suits the panel, and returns its rows. The modes
 * go at the top. */
int draw_modes(const Play *play, Canvas *canvas, Rect panel);
int draw_keypad(const Play *play, Canvas *canvas, Rect panel, int y);

/* For a small window. */
void draw_modes_in_line(const Play *play, Canvas *canvas, Rect line);
void draw_keypad_in_line(const Play *play, Canvas *canvas, Rect line);

#endif
