/* Every thread does the same: take the next chunk, answer it, and print whatever is now in turn.
 *
 * The chunks that have been taken wait in a queue until they are printed. So threads can run ahead
 * of a slow one, until the queue is full. That limit bounds the memory.
 *
 *     first -> busy -> done -> done -> busy <- last
 *     (in turn)
 */
#include "batch_parts.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/streams.h"
#include "core/clock.h"
#include "hint/check.h"
#include "search/solve.h"

enum {
    /* The other threads may run this far ahead of a slow chunk. A long chunk and its reply fill
     * over half a megabyte, so fewer of those may wait. */
    SLOTS_PER_THREAD = 16,
    LONG_SLOTS_PER_THREAD = 4,
    LONG_CHUNK = CHUNK_GRIDS / 4,
    MOST_SLOTS = MAX_THREADS,
    /* A chunk should take long enough that locking and writing cost little beside it, yet be a
     * small share of the run, so that no thread is left working alone at the end. */
    SHORTEST_CHUNK_NS = 100000,
    LONGEST_CHUNK_NS = 2000000,
    CHUNKS_PER_RUN = 32,
    CHUNK_GROWTH = 4,
    SLOWEST_FOR_BULK_NS = 150000, /* no proper puzzle takes this long, but a large count does */
};

typedef struct Batch Batch;

/* A chunk and its reply. */
typedef struct ChunkSlot {
    Batch *batch;
    struct ChunkSlot *next; /* in the queue, or among the spares */
    bool done;
    Reply reply;
    Chunk chunk;
} ChunkSlot;

struct Batch {
    const Options *options;
    Dispatcher dispatcher;
    ReplyPrinter printer; /* for the thread whose turn it is */
    int thread_count;
    atomic_int helpers; /* as in a Task */
    int64_t start_ns;

    pthread_mutex_t feed_lock; /* may be held for long, while a pipe is silent */
    ChunkFeed feed;
    bool fed_all;

    pthread_mutex_t queue_lock;
    pthread_cond_t turn_passed;
    ChunkSlot *first, *last;
    int queued;        /* slots from `first` to `last` */
    ChunkSlot *spares; /* reused before any is allocated, since new memory costs page faults */
};

/* Prints a reply that has grown large before its chunk is done. */
static void drain(Reply *reply) {
    ChunkSlot *slot = reply->owner;
    Batch *batch = slot->batch;
    pthread_mutex_lock(&batch->queue_lock);
    while (batch->first != slot) {
        pthread_cond_wait(&batch->turn_passed, &batch->queue_lock);
    }
    pthread_mutex_unlock(&batch->queue_lock);
    reply_printer_print(&batch->printer, reply);
}

static ChunkSlot *new_slot(Batch *batch) {
    const Options *options = batch->options;
    bool prints_boards = options->command->options[OPTION_FORMAT] != NULL;
    ChunkSlot *slot = malloc(sizeof *slot);
    if (slot == NULL) {
        exit_out_of_memory();
    }
    slot->batch = batch;
    slot->next = NULL;
    slot->done = false;
    slot->reply = (Reply){
        .format = prints_boards ? options->format : FORMAT_LINE, .drain = drain, .owner = slot};
    return slot;
}

static int most_queued(const Batch *batch, int size) {
    int per_thread = size >= LONG_CHUNK ? LONG_SLOTS_PER_THREAD : SLOTS_PER_THREAD;
    return batch->thread_count == 1 ? 1 : smaller(batch->thread_count * per_thread, MOST_SLOTS);
}

/* Waits for room for a chunk of that size, and adds an empty slot to the end of the queue. */
static ChunkSlot *queue_slot(Batch *batch, int size) {
    pthread_mutex_lock(&batch->queue_lock);
    while (batch->queued >= most_queued(batch, size)) {
        pthread_cond_wait(&batch->turn_passed, &batch->queue_lock);
    }
    batch->queued++;
    ChunkSlot *slot = batch->spares != NULL ? batch->spares : new_slot(batch);
    batch->spares = slot->next;
    slot->next = NULL;
    if (batch->first == NULL) {
        batch->first = slot;
    } else {
        batch->last->next = slot;
    }
    batch->last = slot;
    pthread_mutex_unlock(&batch->queue_lock);
    return slot;
}

/* Returns NULL when there is no more work. The slot that found none stays at the end of the queue,
 * and is never done. */
static ChunkSlot *take_chunk(Batch *batch, int size) {
    pthread_mutex_lock(&batch->feed_lock);
    ChunkSlot *slot = NULL;
    if (!batch->fed_all && !progress_cancelled(&batch->printer.bar.tried)) {
        slot = queue_slot(batch, size);
        batch->fed_all = !feed_next(&batch->feed, &slot->chunk, size);
        slot = batch->fed_all ? NULL : slot;
    }
    pthread_mutex_unlock(&batch->feed_lock);
    return slot;
}

/* Prints the chunks at the front of the queue that are done. A chunk's `done` is cleared while it
 * is being printed, so that no other thread starts to print meanwhile. */
static void finish_chunk(Batch *batch, ChunkSlot *finished) {
    pthread_mutex_lock(&batch->queue_lock);
    finished->done = true;
    while (batch->first != NULL && batch->first->done) {
        ChunkSlot *slot = batch->first;
        slot->done = false;
        pthread_mutex_unlock(&batch->queue_lock);
        reply_printer_print(&batch->printer, &slot->reply);
        progress_bar_update(&batch->printer.bar, slot->chunk.last_number, slot->chunk.fraction);
        pthread_mutex_lock(&batch->queue_lock);
        batch->first = slot->next;
        slot->next = batch->spares;
        batch->spares = slot;
        batch->queued--;
        pthread_cond_broadcast(&batch->turn_passed);
    }
    pthread_mutex_unlock(&batch->queue_lock);
}

/* The bulk search is fastest on hundreds of grids at once. So its chunks are as long as they can be
 * while each thread still gets one. For a pipe, whose length is unknown, the grids read so far
 * stand in for the total. Returns 0 if there are too few for the bulk search. */
static int bulk_chunk_size(const Batch *batch, const Chunk *last) {
    int64_t in_files = (int64_t)(batch->feed.bytes_total / LINE_TEXT_LENGTH);
    int64_t grids = in_files > last->last_number ? in_files : last->last_number;
    int64_t share = grids / batch->thread_count;
    if (batch->thread_count == 1 || share >= CHUNK_GRIDS) {
        return CHUNK_GRIDS;
    }
    return share >= FEWEST_FOR_BULK ? (int)share : 0;
}

/* How long a chunk should take, once the batch has run for that long. */
static int64_t wanted_chunk_ns(const Batch *batch, int64_t run_ns) {
    int64_t wanted_ns = SHORTEST_CHUNK_NS + run_ns / CHUNKS_PER_RUN;
    return batch->thread_count > 1 && wanted_ns < LONGEST_CHUNK_NS ? wanted_ns : LONGEST_CHUNK_NS;
}

/* One puzzle takes from under a microsecond to seconds. So a thread starts with a chunk of one, and
 * sizes each further chunk by how long its last one took. */
static int next_chunk_size(const Batch *batch, int size, const Chunk *last, int64_t start_ns) {
    int64_t now = monotonic_ns();
    int64_t each_ns = (now - start_ns) / last->count + 1;
    int in_time = (int)(wanted_chunk_ns(batch, now - batch->start_ns) / each_ns);
    int next = smaller(in_time, size * CHUNK_GROWTH);
    if (batch->dispatcher.handler->answer_grids != NULL && each_ns < SLOWEST_FOR_BULK_NS) {
        next = larger(next, bulk_chunk_size(batch, last));
    }
    return clamped(next, 1, CHUNK_GRIDS);
}

static void work(void *context, Progress *unused) {
    (void)unused;
    Batch *batch = context;
    int size = 1;
    for (ChunkSlot *slot = take_chunk(batch, size); slot != NULL; slot = take_chunk(batch, size)) {
        int64_t start = monotonic_ns();
        dispatch_chunk(&batch->dispatcher, &slot->chunk, &slot->reply);
        size = next_chunk_size(batch, size, &slot->chunk, start);
        finish_chunk(batch, slot);
    }
}

/* If a thread cannot be started, the others take its share. */
static void work_on_threads(Batch *batch) {
    Job jobs[MAX_THREADS];
    int started = 0;
    while (started < batch->thread_count - 1 && job_try_start_beside(&jobs[started], work, batch)) {
        started++;
    }
    work(batch, NULL);
    while (started > 0) {
        job_wait(&jobs[--started]);
    }
}

static int thread_count(const Options *options) {
    if (option_given(options, OPTION_THREADS)) {
        return (int)option_number(options, OPTION_THREADS, 1);
    }
    return clamped((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_THREADS);
}

static void start_printer(Batch *batch) {
    const Options *options = batch->options;
    ReplyPrinter *printer = &batch->printer;
    printer->output_is_terminal = isatty(STDOUT_FILENO);
    bool may_start_a_thread = option_number(options, OPTION_THREADS, 0) != 1;
    progress_bar_start(&printer->bar, may_start_a_thread);
    if (feed_is_typed(&batch->feed)) {
        say(_("Type or paste puzzles; Ctrl-D ends."));
        progress_bar_hide(&printer->bar);
    }
}

/* Only a lone puzzle gets this: the search for suspects is slow, and is for a person to read. */
static void name_suspects(const Batch *batch) {
    if (batch->feed.numbered != 1 || !batch->printer.met_unsolvable) {
        return;
    }
    const PlacedPuzzle *puzzle = &batch->dispatcher.first;
    SCOPED Buffer suspects = {0};
    suspects_describe(&suspects, &puzzle->position);
    if (suspects.size > 0) {
        say_at(puzzle->name, puzzle->line, buffer_text(&suspects));
    }
}

static void free_slots(ChunkSlot *slot) {
    while (slot != NULL) {
        ChunkSlot *next = slot->next;
        reply_free(&slot->reply);
        free(slot);
        slot = next;
    }
}

static Status run(const Options *options, const Handler *handler, ChunkFeed feed) {
    Batch batch = {.options = options,
                   .feed = feed,
                   .thread_count = thread_count(options),
                   .start_ns = monotonic_ns(),
                   .feed_lock = PTHREAD_MUTEX_INITIALIZER,
                   .queue_lock = PTHREAD_MUTEX_INITIALIZER,
                   .turn_passed = PTHREAD_COND_INITIALIZER};
    Task blank_task = {.options = options,
                       .context = handler->context,
                       .title = "",
                       .threads = batch.thread_count,
                       .helpers = &batch.helpers,
                       .bar = &batch.printer.bar,
                       .progress = &batch.printer.bar.tried};
    batch.dispatcher = (Dispatcher){.handler = handler, .blank_task = blank_task};
    if (!dispatcher_read_entries(&batch.dispatcher)) {
        return STATUS_ERROR;
    }

    start_printer(&batch);
    work_on_threads(&batch);
    progress_bar_stop(&batch.printer.bar);
    reply_printer_sum_up(&batch.printer);
    name_suspects(&batch);

    feed_close(&batch.feed);
    free_slots(batch.first);
    free_slots(batch.spares);
    return batch.printer.status;
}

Status batch_run(const Options *options, const Handler *handler) {
    return run(options, handler, feed_of_inputs(options));
}

Status batch_run_numbered(const Options *options, const Handler *handler, long count) {
    return run(options, handler, feed_of_numbers(count));
}
