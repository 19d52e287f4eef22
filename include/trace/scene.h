/* One step of a search as a student is shown it: the board, the stack and any dead end. A scene has
 * no colours and no layout, so the watch screen and the web page draw the very same one. */
#ifndef DFSUDOKU_TRACE_SCENE_H
#define DFSUDOKU_TRACE_SCENE_H

#include "search/dead_end.h"
#include "trace/replay.h"

/* What the quiz asks for. */
typedef enum { QUESTION_NONE, QUESTION_CELL, QUESTION_DIGIT } QuizQuestion;

/* What a line of the pseudocode does. No two lines of one strategy have the same role. */
typedef enum {
    ROLE_NONE, /* no line: the first call has returned */
    ROLE_ENTRY,
    ROLE_REPEAT,
    ROLE_IF_CONTRADICTION,
    ROLE_CONTRADICTION, /* its `return false` */
    ROLE_IF_NO_SINGLE,
    ROLE_FORCE,
    ROLE_CHOOSE,
    ROLE_SOLVED,
    ROLE_LOOP,
    ROLE_REJECT,
    ROLE_PLACE,
    ROLE_CALL,
    ROLE_UNDO,
    ROLE_OUT_OF_DIGITS, /* the last `return false` */
} LineRole;

typedef enum { ANSWER_NONE, ANSWER_TRUE, ANSWER_FALSE } CallAnswer;

/* One line that has just run, and the variables of the call that ran it. */
typedef struct {
    LineRole role;
    int level;     /* of that call on the stack, from 0; -1 after the first call has returned */
    bool has_cell; /* the variable `cell` is set */
    int cell;      /* NO_CELL if it found none */
    int digit;     /* 0 until it is set */
    bool holds;    /* the line's condition was true, or its loop had another digit */
    CallAnswer received; /* from the call that this line made */
    CallAnswer returns;
} RunLine;

typedef struct {
    const Moment *moment;
    const Grid *start;
    Step last; /* of no kind at a line of code that is no step */
    int depth;
    SearchView view;
    QuizQuestion question;
    bool skips_rejects; /* the user has chosen not to see rejected digits */

    /* The cell that the innermost call is trying digits for, or NO_CELL if it has not chosen one.
     * That call has no guess on the board. */
    int open_cell;
    DigitSet open_untried;

    /* A dead end has one of two reasons: the open cell has had all its digits, or `cause`. */
    bool out_of_digits;
    DeadEndCause cause;

    bool by_line; /* it shows `line`: the step's own, or one on the way to the next step */
    RunLine line;

    Strategy strategy; /* for a search of ours */
    Replay *replay;    /* these two are NULL for a search of ours */
    const ReplayState *trace;
} Scene;

/* The timeline's present step. `replay` is NULL unless the timeline is a trace's. */
Scene scene_of(const Grid *start, const Timeline *timeline, Replay *replay);

void scene_hide_dead_end(Scene *scene);

/* Hides all that would give away the answer to the question. */
void scene_ask(Scene *scene, QuizQuestion question);

/* Whether it is a search of ours with that strategy. */
static inline bool scene_runs(const Scene *scene, Strategy strategy) {
    return scene->trace == NULL && scene->strategy == strategy;
}

static inline bool scene_shows_reject(const Scene *scene) {
    return scene->last.kind == STEP_REJECT && !scene->skips_rejects;
}

static inline bool scene_is_illegal(const Scene *scene) {
    return scene->trace != NULL && scene->trace->fault.kind != FAULT_NONE;
}

/* If the givens clash, a search of ours ends before its first call. */
static inline bool scene_givens_clash(const Scene *scene) {
    return scene->trace == NULL && scene->moment->search.conflicting;
}

/* The board. */

typedef enum { DIGIT_GIVEN, DIGIT_GUESSED, DIGIT_FORCED } DigitOrigin;

/* Why a cell is highlighted at this step. */
typedef enum {
    SPOT_NONE,
    SPOT_CHOSEN, /* the running call has it as its cell */
    SPOT_TRIED,  /* the same, with a digit that is not placed yet */
    SPOT_PLACED,
    SPOT_REJECTED,
    SPOT_CLASH, /* its digit is the reason why another cell cannot have that digit */
    SPOT_FORCED,
    SPOT_SWEPT, /* forced, together with many others */
    SPOT_TAKEN_BACK,
    SPOT_DEAD_END,
    SPOT_LEADS_ON, /* a single that leads on to the dead end */
    SPOT_ILLEGAL,  /* an illegal move of a trace has filled it */
    SPOT_AT_FAULT, /* this step's illegal move names it */
    SPOT_COUNT
} Spot;

typedef struct {
    int digit; /* also one that is not on the board, such as a rejected one */
    DigitOrigin origin;
    Spot spot;
} SceneCell;

typedef struct {
    SceneCell cells[CELL_COUNT];
    int focus; /* the cell that the step is about, or NO_CELL */
} SceneBoard;

SceneBoard scene_board(const Scene *scene);

/* The cells that the last step filled, if it was a sweep. */
CellSet scene_swept_cells(const Scene *scene);

/* The stack: the calls of search(), each with its own variables. */

typedef enum {
    CALL_WAITS,
    CALL_RUNS,
    CALL_BEGINS, /* this step has made it */
    CALL_FAILS,  /* it is at a dead end, and is about to return false */
    CALL_RETURNS_TRUE,
    CALL_RETURNS_FALSE,
} CallState;

typedef struct {
    CallState state;
    bool has_cell;    /* the variable `cell` is set */
    int cell;         /* NO_CELL if it found none */
    int digit;        /* 0 while it has none */
    DigitSet untried; /* those that its loop has yet to reach */
} StackCall;

/* The number of calls. A trace shows only those that have a guess. */
int stack_height(const Scene *scene);

/* Level 0 is the outermost call. */
StackCall stack_call(const Scene *scene, int level);

/* Whether one more call, above these, has returned false within the scene's step. */
bool stack_has_return(const Scene *scene);

/* Whether the call will place that untried digit, and not reject it. In a quiz this is always true,
 * so as not to give the answer away. */
bool stack_digit_fits(const Scene *scene, int level, int digit);

/* In words. A variable that is not set yet is "?". */
const char *call_state_text(CallState state);
Name call_cell_text(StackCall call);
Name call_digit_text(StackCall call);

#endif
