/* The functions of dfsudoku.h. Each checks its arguments and calls the engine. */
#include <assert.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "core/job.h"
#include "explain/writer.h"
#include "generate/generate.h"
#include "hint/hint.h"
#include "search/search.h"
#include "search/solve.h"

/* The library is compiled with every name hidden, except for those that are declared here. */
#pragma GCC visibility push(default)
#include "api/dfsudoku.h"
#pragma GCC visibility pop

static bool read_grid(Grid *grid, const char *text) {
    return text != NULL && grid_from_line(grid, text);
}

static void write_grid(char text[CELL_COUNT + 1], const Grid *grid) {
    memcpy(text, grid_to_line(grid).text, CELL_COUNT + 1);
}

typedef struct {
    int (*work)(void *arguments);
    void *arguments;
    int result;
} LargeStackCall;

static void make_call(void *context, Progress *unused) {
    (void)unused;
    LargeStackCall *call = context;
    call->result = call->work(call->arguments);
}

/* The new thread inherits a mask that blocks every signal, so the caller's handlers never run on
 * it. */
static void start_without_signals(Job *job, LargeStackCall *call) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    job_try_start(job, make_call, call);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* The engine's deeper calls take more stack than a caller's thread may have: musl gives a thread
 * 128 kB, and language runtimes often less. So `work` runs on a thread of its own, and this one
 * waits for its result. The result is DFSUDOKU_NO_MEMORY if no thread can be started. */
static int call_on_large_stack(int (*work)(void *arguments), void *arguments) {
    LargeStackCall call = {work, arguments, DFSUDOKU_NO_MEMORY};
    /* The work writes to this thread's stack, so this thread must not be cancelled as it waits. */
    int cancelling = 0;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancelling);
    Job job;
    start_without_signals(&job, &call);
    job_wait(&job);
    pthread_setcancelstate(cancelling, &cancelling);
    return call.result;
}

static int solutions_of(Verdict verdict) {
    return verdict == VERDICT_MULTIPLE ? 2 : verdict == VERDICT_UNIQUE;
}

static int replace_by_smallest_solution(void *grid) {
    return solutions_of(solve_smallest(grid, grid));
}

/* One search fits on the caller's stack, and is often over sooner than a thread could start. Only
 * finding the smallest of several solutions needs the large stack, as it nests two searches. */
int dfsudoku_solve(const char *puzzle, char solution[82]) {
    Grid givens;
    if (!read_grid(&givens, puzzle)) {
        return DFSUDOKU_NOT_A_PUZZLE;
    }
    Grid solved;
    int count = solutions_of(solve_verdict(&givens, &solved));
    if (count == 2 && solution != NULL) {
        solved = givens;
        count = call_on_large_stack(replace_by_smallest_solution, &solved);
    }
    if (count > 0 && solution != NULL) {
        write_grid(solution, &solved);
    }
    return count;
}

long long dfsudoku_count(const char *puzzle, long long limit) {
    Grid givens;
    if (!read_grid(&givens, puzzle)) {
        return DFSUDOKU_NOT_A_PUZZLE;
    }
    return limit >= 0 ? (long long)solve_count(&givens, limit > 0 ? (uint64_t)limit : LLONG_MAX)
                      : DFSUDOKU_BAD_ARGUMENT;
}

typedef struct {
    Grid givens;
    dfsudoku_rating *rating;
} RateCall;

static int rate(void *arguments) {
    RateCall *call = arguments;
    int count = solutions_of(solve_verdict(&call->givens, NULL));
    if (count == 1) {
        Rating rating = rate_puzzle(&call->givens, NULL, NULL, NULL);
        *call->rating = (dfsudoku_rating){rating.tenths, level_name(level_of_rating(rating.tenths)),
                                          rating_step_name(rating)};
    }
    return count;
}

int dfsudoku_rate(const char *puzzle, dfsudoku_rating *rating) {
    RateCall call = {.rating = rating};
    if (!read_grid(&call.givens, puzzle)) {
        return DFSUDOKU_NOT_A_PUZZLE;
    }
    return rating != NULL ? call_on_large_stack(rate, &call) : DFSUDOKU_BAD_ARGUMENT;
}

typedef struct {
    GenerateRequest request;
    Grid puzzle;
} GenerateCall;

static int generate(void *arguments) {
    GenerateCall *call = arguments;
    return generate_puzzle(&call->request, &call->puzzle, NULL, NULL) ? 0 : DFSUDOKU_GAVE_UP;
}

int dfsudoku_generate(const char *level, const char *symmetry, unsigned long long seed,
                      char puzzle[82]) {
    GenerateCall call = {
        .request = {.any_level = level == NULL, .symmetry = SYMMETRY_HALF_TURN, .seed = seed}};
    if (puzzle == NULL || (level != NULL && !level_from_name(level, &call.request.level)) ||
        (symmetry != NULL && !symmetry_from_name(symmetry, &call.request.symmetry))) {
        return DFSUDOKU_BAD_ARGUMENT;
    }
    int result = call_on_large_stack(generate, &call);
    if (result == 0) {
        write_grid(puzzle, &call.puzzle);
    }
    return result;
}

typedef struct {
    Position position;
    DigitSet eliminated[CELL_COUNT];
    dfsudoku_hint **hint;
} HintCall;

/* The text follows the fields in one block of memory. NULL if there is no room. */
static dfsudoku_hint *public_hint(const Hint *hint) {
    assert(hint->kind != HINT_LOST_NOTE); /* the position has no notes */
    SCOPED Buffer line = {0};
    hint_write_text(&line, hint, (HintLayout){0});
    dfsudoku_hint *made = line.failed ? NULL : malloc(sizeof *made + line.size);
    if (made != NULL) {
        char *text = memcpy(made + 1, line.bytes, line.size);
        text[line.size - 1] = '\0'; /* in place of the newline */
        *made = (dfsudoku_hint){
            .technique = hint_name(hint),
            .text = text,
            .cell = hint->target.digit != 0 ? hint->target.cell : -1,
            .digit = hint->kind != HINT_WRONG_ENTRY ? hint->target.digit : 0,
        };
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            made->eliminate[cell] = hint->eliminate[cell];
        }
    }
    return made;
}

/* hint_find ignores eliminations that leave no solution, so a caller who kept passing them would
 * get the same hint for ever. */
static bool eliminates_every_solution(const HintCall *call) {
    DigitSet allowed[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        allowed[cell] = digits_without(ALL_DIGITS, call->eliminated[cell]);
    }
    const Grid *board = &call->position.board;
    return !solve_within(board, allowed, NULL) && solve_any(board, NULL);
}

static int next_hint(void *arguments) {
    HintCall *call = arguments;
    if (eliminates_every_solution(call)) {
        return DFSUDOKU_BAD_ARGUMENT;
    }
    Hint hint;
    hint_find(&hint, &call->position, call->eliminated, NULL);
    if (hint.kind == HINT_SOLVED || hint.kind == HINT_UNSOLVABLE) {
        return hint.kind == HINT_SOLVED ? 0 : DFSUDOKU_NO_SOLUTION;
    }
    dfsudoku_hint *made = public_hint(&hint);
    if (made == NULL) {
        return DFSUDOKU_NO_MEMORY;
    }
    *call->hint = made;
    return 1;
}

int dfsudoku_next_hint(const char *puzzle, const char *board, const unsigned short eliminated[81],
                       dfsudoku_hint **hint) {
    HintCall call = {.hint = hint};
    Position *position = &call.position;
    if (!read_grid(&position->givens, puzzle) ||
        (board != NULL && !read_grid(&position->board, board))) {
        return DFSUDOKU_NOT_A_PUZZLE;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        uint8_t given = position->givens.cells[cell];
        uint8_t entry = position->board.cells[cell];
        call.eliminated[cell] = eliminated != NULL ? eliminated[cell] : 0;
        if ((given != 0 && entry != 0 && entry != given) || call.eliminated[cell] > ALL_DIGITS) {
            return DFSUDOKU_BAD_ARGUMENT;
        }
        position->board.cells[cell] = given != 0 ? given : entry;
    }
    return hint != NULL ? call_on_large_stack(next_hint, &call) : DFSUDOKU_BAD_ARGUMENT;
}

void dfsudoku_hint_free(dfsudoku_hint *hint) {
    free(hint);
}

struct dfsudoku_search {
    Search search;
};

int dfsudoku_search_new(const char *puzzle, const char *strategy, dfsudoku_search **search) {
    Grid givens;
    if (!read_grid(&givens, puzzle)) {
        return DFSUDOKU_NOT_A_PUZZLE;
    }
    Strategy chosen;
    if (search == NULL || strategy == NULL || !strategy_from_name(strategy, &chosen)) {
        return DFSUDOKU_BAD_ARGUMENT;
    }
    dfsudoku_search *made = aligned_alloc(alignof(dfsudoku_search), sizeof *made);
    if (made == NULL) {
        return DFSUDOKU_NO_MEMORY;
    }
    search_start(&made->search, chosen, &givens);
    *search = made;
    return 0;
}

/* The public values may never change, so they are not the engine's own. */
static int public_kind(StepKind kind) {
    switch (kind) {
    case STEP_REJECT:
        return DFSUDOKU_STEP_REJECT;
    case STEP_PLACE:
        return DFSUDOKU_STEP_PLACE;
    case STEP_FORCE:
        return DFSUDOKU_STEP_FORCE;
    case STEP_SWEEP:
        return DFSUDOKU_STEP_SWEEP;
    case STEP_RETREAT:
        return DFSUDOKU_STEP_RETREAT;
    case STEP_SOLVED:
        return DFSUDOKU_STEP_SOLVED;
    case STEP_NONE:
    case STEP_EXHAUSTED:
        break;
    }
    return DFSUDOKU_STEP_EXHAUSTED;
}

int dfsudoku_search_step(dfsudoku_search *search, int *cell, int *digit) {
    if (search == NULL) {
        return DFSUDOKU_BAD_ARGUMENT;
    }
    StepKind kind = search_run(&search->search, 1, 0);
    bool has_move = (kind & (STEP_REJECT | STEP_PLACE | STEP_FORCE | STEP_RETREAT)) != 0;
    if (cell != NULL) {
        *cell = has_move ? search->search.last.move.cell : -1;
    }
    if (digit != NULL) {
        *digit = has_move ? search->search.last.move.digit : 0;
    }
    return public_kind(kind);
}

int dfsudoku_search_board(const dfsudoku_search *search, char board[82]) {
    if (search == NULL) {
        return DFSUDOKU_BAD_ARGUMENT;
    }
    if (board != NULL) {
        Grid grid;
        search_board(&search->search, &grid);
        write_grid(board, &grid);
    }
    return search->search.depth;
}

void dfsudoku_search_free(dfsudoku_search *search) {
    free(search);
}
