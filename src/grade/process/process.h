/* Runs a program for a limited time, and leaves no process and no temporary file behind.
 *
 *     grader <-- socket --> supervisor --> program --> whatever that starts
 *
 * The supervisor ends all that is below it when the program exits, when its time is up, or when the
 * grader's end of the socket closes. The system closes that end however the grader dies, so Ctrl-C
 * and even SIGKILL leave nothing running, and the grader needs no signal handler. The scratch
 * folder is removed in the same way, by a janitor process that waits on a socket of its own.
 *
 * A program may stop or kill the supervisor, which is its parent. So the grader has a deadline of
 * its own, and can do the supervisor's clearing up itself. */
#ifndef DFSUDOKU_GRADE_PROCESS_H
#define DFSUDOKU_GRADE_PROCESS_H

#include <string.h>
#include <sys/types.h>

#include "grade/grade.h"

/* A list of words is a Buffer in which a NUL ends each word. */

/* Ends a word that was added to the buffer in pieces. */
static inline void words_end(Buffer *words) {
    buffer_write(words, "", 1);
}

static inline void words_add(Buffer *words, const char *word) {
    buffer_add(words, word);
    words_end(words);
}

/* To walk the list, start with a `word` of NULL, and go on until NULL comes back. */
static inline const char *words_next(const Buffer *words, const char *word) {
    size_t next = word == NULL ? 0 : (size_t)(word - words->bytes) + strlen(word) + 1;
    return next < words->size ? words->bytes + next : NULL;
}

/* process.c */

typedef enum {
    END_NOT_YET,      /* the program has started, and `code` is its process id */
    END_EXITED,       /* `code` is its exit status */
    END_SIGNALLED,    /* `code` is the signal */
    END_TIMED_OUT,    /* it was stopped at the limit of time */
    END_FLOODED,      /* it was stopped at the limit of output */
    END_UNSUPERVISED, /* it stopped or killed the supervisor */
    END_NOT_STARTED,  /* `code` is an errno */
} EndKind;

typedef struct {
    EndKind kind;
    int code;
    int64_t elapsed_ms;
    bool read_some, read_all; /* of its standard input */
} ProcessEnd;

static inline bool ended_well(const ProcessEnd *ending) {
    return ending->kind == END_EXITED && ending->code == 0;
}

/* The program's descriptors 0, 1 and 2, and then the supervisor's socket. */
typedef enum {
    STREAM_INPUT,
    STREAM_OUTPUT,
    STREAM_ERRORS,
    STREAM_SUPERVISOR,
    STREAM_COUNT
} ProcessStream;

typedef struct {
    const Buffer *command; /* a list of words; the first is the program */
    const char *folder;    /* where the program runs; NULL for the grader's own folder */
    const char *input;
    int64_t time_limit_ms;

    /* For an input that leaves the program next to nothing to do. If this is not 0, the program is
     * stopped about this long after it begins to read, and later if it was slow to start. */
    int64_t patience_ms;

    uint64_t output_limit; /* in bytes, for output and errors together */
    void (*take)(void *context, ProcessStream stream, const char *bytes, size_t size);
    void *context;
} ProcessPlan;

/* The run is over when the program's first process ends. The caller must have only one thread. */
ProcessEnd process_run(const ProcessPlan *plan);

/* supervisor.c, which only process.c calls */

/* Call this in a new child. It sends one ProcessEnd when the program starts, and one at the end. */
_Noreturn void supervise(const ProcessPlan *plan, const int streams[STREAM_COUNT]);

/* A busy machine must not cost a solver its marks. So a limit of time grows by as long as the
 * program has waited for a processor, up to MOST_STRETCH times its length. Only Linux tells how
 * long that is. */
enum { MOST_STRETCH = 5 };
int64_t stretched_limit_ms(pid_t program, int64_t limit_ms);

/* While this is on, a descendant whose parent ends becomes a child of this process. */
void descendants_adopt(bool on);

/* Kills the descendants that are not in the `spared` session, and waits for them. Linux and FreeBSD
 * find even those that have left their process group, as daemons do. Other systems find none. */
void descendants_end(pid_t spared);

/* scratch.c */

/* Makes the folder, unless that was done before. Returns 0 or an errno. */
int scratch_open(ScratchFolder *scratch);
void scratch_close(ScratchFolder *scratch);

/* Also makes the folders in `name`. Returns 0 or an errno. */
int write_whole_file(const char *folder, const char *name, const Buffer *contents);

/* Gives up after a few megabytes. Returns 0 or an errno. */
int read_whole_file(const char *path, Buffer *contents);

void add_full_path(Buffer *out, const char *path);

/* Moves a descriptor to where no program inherits it, and above the standard three, which may have
 * been closed when the grader was started. Returns the new descriptor, or -1. */
int made_private(int descriptor);

#endif
