/* The state of the screen where the game is played. */
#ifndef DFSUDOKU_UI_PLAY_STATE_H
#define DFSUDOKU_UI_PLAY_STATE_H

#include "game/moves.h"
#include "hint_stages.h"
#include "logic/rating.h"
#include "storage/statistics.h"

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

#endif
