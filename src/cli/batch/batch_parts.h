/* The parts of a batch, which batch.c runs on its threads:
 *
 *     inputs -> ChunkFeed -> Chunk -> Dispatcher -> the Handler -> Reply -> ReplyPrinter -> output
 *
 * The feed and the printer serve one thread at a time. The dispatcher serves all at once. */
#ifndef DFSUDOKU_CLI_BATCH_BATCH_PARTS_H
#define DFSUDOKU_CLI_BATCH_BATCH_PARTS_H

#include "batch.h"
#include "cli/input.h"

/* feed.c */

enum { CHUNK_RECORDS = 128 };

/* Grids come from plain lines of 81 cells, which are read fastest. Any other input gives records.
 * A batch with no input has only numbers. */
typedef enum { CHUNK_OF_GRIDS, CHUNK_OF_RECORDS, CHUNK_OF_NUMBERS } ChunkKind;

typedef struct {
    ChunkKind kind;
    int count;
    const char *name; /* of the input */
    long first_line;  /* of the grids, which stand on consecutive lines */
    long first_number, last_number;
    double fraction; /* how much of the batch is done after this chunk; 0 if that is unknown */
    union {
        Grid grids[CHUNK_GRIDS];
        Record records[CHUNK_RECORDS];
    };
} Chunk;

typedef struct {
    const Options *options; /* NULL for a feed of numbers */
    long task_count;        /* how many numbers */
    long numbered;          /* puzzles or tasks handed out */
    int next_input;
    OpenInput input;
    Reader *reader;        /* NULL between inputs */
    bool found;            /* this input has given a puzzle, or the reason for none */
    uint64_t bytes_before; /* of the inputs that are finished */
    uint64_t bytes_total;  /* of those inputs that are regular files */
} ChunkFeed;

ChunkFeed feed_of_inputs(const Options *options);
ChunkFeed feed_of_numbers(long count);

/* Takes up to `most` records. It waits for the first only, so that a lone puzzle on an open pipe
 * gets its answer. Returns false at the end. */
bool feed_next(ChunkFeed *feed, Chunk *chunk, int most);

/* Whether one of the inputs is a person's keyboard. */
bool feed_is_typed(const ChunkFeed *feed);

void feed_close(ChunkFeed *feed);

/* dispatch.c */

typedef struct {
    Position position;
    const char *name;
    long line;
} PlacedPuzzle;

typedef struct {
    const Handler *handler;
    Task blank_task; /* what all tasks have in common */
    bool has_entries;
    Position entries;
    /* The batch's first puzzle, kept for naming its suspects. The thread that answers it writes
     * this, and nobody reads it until all the threads have ended. */
    PlacedPuzzle first;
} Dispatcher;

/* Reads --entries, if it was given, and says what is wrong with it. */
bool dispatcher_read_entries(Dispatcher *dispatcher);

void dispatch_chunk(Dispatcher *dispatcher, const Chunk *chunk, Reply *reply);

/* reply.c */

void reply_free(Reply *reply);

enum { WARNING_KINDS = 16, WARNING_TEXT_SIZE = 256 };

typedef struct {
    const char *kind; /* the warning's format string */
    uint64_t count;
    char first_hidden[WARNING_TEXT_SIZE];
} WarningTally;

/* Prints replies, sums up repeated warnings, and keeps the progress bar out of their way. */
typedef struct {
    ProgressBar bar;
    bool output_is_terminal;
    Status status;
    bool met_unsolvable;
    WarningTally tallies[WARNING_KINDS];
} ReplyPrinter;

/* Leaves the reply empty. */
void reply_printer_print(ReplyPrinter *printer, Reply *reply);

/* Says how many warnings of each kind were left out. */
void reply_printer_sum_up(const ReplyPrinter *printer);

#endif
