/* Answers every puzzle of a command's inputs, on several threads, and prints in input order.
 *
 * A command supplies a Handler. The handler gets each puzzle as a Task, and writes its answer into
 * a Reply. The batch prints each reply when its turn comes. So a handler need not think about
 * threads, order or failed writes, and may print without end. */
#ifndef DFSUDOKU_CLI_BATCH_BATCH_H
#define DFSUDOKU_CLI_BATCH_BATCH_H

#include "cli/command.h"
#include "progress_bar.h"

/* The most grids that `answer_grids` gets at once. The bulk search ends each call with half-empty
 * banks, which cost as much as 500 easy grids, so it needs many. */
enum { CHUNK_GRIDS = 4096 };

typedef struct Reply {
    /* The record being answered. */
    const char *name; /* of its input; NULL for a numbered task */
    long line;
    long number;
    const long *next_lines; /* of the grids that follow in a run; NULL if they are consecutive */

    Format format;
    long last_board; /* the number of the record that last printed a board */
    Status status;
    bool met_unsolvable;
    Buffer output, diagnostics;

    /* Waits for this reply's turn, prints what it holds and empties it. */
    void (*drain)(struct Reply *reply);
    void *owner;
} Reply;

void reply_print(Reply *reply, const char *format, ...) PRINTF_LIKE(2);
void reply_write(Reply *reply, const char *bytes, size_t size);

/* A board in the chosen format; `notes` may be NULL. */
void reply_board(Reply *reply, const Grid *board, const DigitSet *notes);

/* A word such as "none" in place of a board. */
void reply_no_board(Reply *reply, const char *word);

/* "FILE:LINE: ..." on standard error. Repeats of one format string are summed up. */
void reply_warn(Reply *reply, const char *format, ...) PRINTF_LIKE(2);

/* As reply_warn, but always shown, and the exit status becomes STATUS_ERROR. */
void reply_error(Reply *reply, const char *format, ...) PRINTF_LIKE(2);

/* Records that the puzzle has no solution. If it is the batch's only puzzle, the batch then names
 * the cells that may be wrong. The next two functions record this too. */
static inline void reply_note_unsolvable(Reply *reply) {
    reply->met_unsolvable = true;
}

/* Warns of no solution, for givens that are known not to conflict. */
void reply_warn_no_solution(Reply *reply);

/* Warns that the givens conflict, and where, or else that they have no solution. */
void reply_warn_unsolvable(Reply *reply, const Grid *givens);

/* The worst status of a batch is its exit status. */
static inline void reply_status(Reply *reply, Status status) {
    reply->status = status > reply->status ? status : reply->status;
}

/* Moves on to the next grid of a run. */
static inline void reply_advance(Reply *reply) {
    reply->line = reply->next_lines != NULL ? *reply->next_lines++ : reply->line + 1;
    reply->number++;
}

typedef struct {
    const Options *options;
    const void *context; /* the handler's */
    long number;         /* its place among all the inputs, from 1 */
    Position position;   /* with --entries applied; empty for a numbered task */
    const char *title;   /* may be empty */
    int threads;         /* how many the whole batch runs on */
    atomic_int *helpers; /* the extra threads that tasks have started, over the whole batch */
    ProgressBar *bar;    /* shared by the whole batch */
    Progress *progress;  /* counts the tries that the bar shows; cancel it to end the batch */
} Task;

/* These functions run on several threads at once. Only `answer` is needed. */
typedef struct {
    void (*answer)(const Task *task, Reply *reply);

    /* The fast way: answers a whole run of puzzles that have neither entries nor notes. `task` has
     * the first one's number, and no position or title. Call reply_advance after each answer, so
     * that warnings and boards get the right line and number. */
    void (*answer_grids)(const Task *task, const Grid *grids, int count, Reply *reply);

    /* For a record that cannot be read, in place of printing "invalid". */
    void (*answer_invalid)(const Task *task, Reply *reply);

    const void *context;
} Handler;

Status batch_run(const Options *options, const Handler *handler);

/* For a command with no input, such as generate: the tasks are the numbers 1 to `count`. */
Status batch_run_numbered(const Options *options, const Handler *handler, long count);

#endif
