/* Chunks of work. The feed cuts the inputs into chunks, and the dispatcher hands what a chunk holds
 * to the command's handler. */
#include "batch_parts.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/streams.h"

/* The feed */

/* With no input named, there is one: standard input. */
static int input_count(const Options *options) {
    return options->input_count > 0 ? options->input_count : 1;
}

static const char *input_word(const Options *options, int index) {
    return options->input_count > 0 ? options->inputs[index] : "-";
}

ChunkFeed feed_of_inputs(const Options *options) {
    ChunkFeed feed = {.options = options, .task_count = -1};
    for (int i = 0; i < input_count(options); i++) {
        feed.bytes_total += input_size(input_word(options, i));
    }
    return feed;
}

ChunkFeed feed_of_numbers(long count) {
    return (ChunkFeed){.task_count = count};
}

bool feed_is_typed(const ChunkFeed *feed) {
    for (int i = 0; feed->task_count < 0 && i < input_count(feed->options); i++) {
        if (strcmp(input_word(feed->options, i), "-") == 0 && isatty(STDIN_FILENO)) {
            return true;
        }
    }
    return false;
}

void feed_close(ChunkFeed *feed) {
    if (feed->reader != NULL) {
        feed->bytes_before += reader_bytes_used(feed->reader);
        reader_free(feed->reader);
        input_close(&feed->input);
        feed->reader = NULL;
    }
}

static void put_error(Chunk *chunk, const char *cause) {
    chunk->kind = CHUNK_OF_RECORDS;
    chunk->count = 1;
    chunk->records[0] = (Record){.kind = RECORD_ERROR};
    snprintf(chunk->records[0].text, RECORD_TEXT_SIZE, "%s", cause);
}

static void open_next_input(ChunkFeed *feed, Chunk *chunk) {
    OpenInput *input = &feed->input;
    char cause[RECORD_TEXT_SIZE];
    feed->found = false;
    if (!input_open(input, input_word(feed->options, feed->next_input++), cause)) {
        put_error(chunk, cause);
        return;
    }
    feed->reader = input_reader(feed->options, input);
    if (feed->reader == NULL) {
        input_close(input);
        put_error(chunk, _("out of memory"));
    }
}

static void take_records(ChunkFeed *feed, Chunk *chunk, int most) {
    chunk->kind = CHUNK_OF_RECORDS;
    while (chunk->count < most && chunk->count < CHUNK_RECORDS &&
           reader_next(feed->reader, &chunk->records[chunk->count], chunk->count == 0)) {
        Record *record = &chunk->records[chunk->count++];
        feed->numbered += record->kind == RECORD_PUZZLE || record->kind == RECORD_INVALID;
        feed->found |= record->kind != RECORD_WARNING;
        if (feed->input.title != NULL) {
            text_copy_printable(record->text, sizeof record->text, feed->input.title);
        }
    }
}

static void read_chunk(ChunkFeed *feed, Chunk *chunk, int most) {
    chunk->kind = CHUNK_OF_GRIDS;
    chunk->count = reader_next_plain(feed->reader, chunk->grids, most, &chunk->first_line);
    feed->numbered += chunk->count;
    feed->found |= chunk->count > 0;
    if (chunk->count == 0) {
        take_records(feed, chunk, most);
    }
    if (feed->bytes_total > 0) {
        uint64_t used = feed->bytes_before + reader_bytes_used(feed->reader);
        chunk->fraction = (double)used / (double)feed->bytes_total;
    }
    if (chunk->count == 0) {
        feed_close(feed);
        if (!feed->found) {
            put_error(chunk, _("no puzzle found"));
        }
    }
}

static void take_numbers(ChunkFeed *feed, Chunk *chunk, int most) {
    long left = feed->task_count - feed->numbered;
    chunk->kind = CHUNK_OF_NUMBERS;
    chunk->count = left < most ? (int)left : most;
    feed->numbered += chunk->count;
    chunk->fraction = left > 0 ? (double)feed->numbered / (double)feed->task_count : 1;
}

bool feed_next(ChunkFeed *feed, Chunk *chunk, int most) {
    chunk->count = 0;
    chunk->fraction = 0;
    chunk->first_number = feed->numbered + 1;
    if (feed->task_count >= 0) {
        take_numbers(feed, chunk, most);
    }
    while (feed->task_count < 0 && chunk->count == 0) {
        if (feed->reader != NULL) {
            read_chunk(feed, chunk, most);
        } else if (feed->next_input < input_count(feed->options)) {
            open_next_input(feed, chunk);
        } else {
            break;
        }
    }
    chunk->name = feed->input.name;
    chunk->last_number = feed->numbered;
    return chunk->count > 0;
}

/* The dispatcher */

bool dispatcher_read_entries(Dispatcher *dispatcher) {
    const Options *options = dispatcher->blank_task.options;
    const char *word = option_text(options, OPTION_ENTRIES);
    if (word == NULL) {
        return true;
    }
    Collection boards;
    if (!input_collect(options, word, &boards)) {
        say(_("dfsudoku: --entries takes the board as filled so far"));
    } else if (boards.problem[0] != '\0') {
        say("%s", boards.problem);
    } else if (boards.count > 1) {
        say(_("dfsudoku: --entries takes one board, but got %d"), boards.count);
    } else {
        dispatcher->has_entries = true;
        dispatcher->entries = boards.puzzles[0].position;
    }
    collection_free(&boards);
    return dispatcher->has_entries;
}

/* The entries may leave the givens out, but may not change one. */
static bool apply_entries(const Position *entries, Position *position, Reply *reply) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        uint8_t given = position->givens.cells[cell];
        uint8_t entry = entries->board.cells[cell];
        if (given != 0 && entry != 0 && entry != given) {
            reply_error(reply, _("--entries has %d at %s, where the puzzle's given is %d"), entry,
                        cell_name(cell).text, given);
            return false;
        }
        position->board.cells[cell] = given != 0 ? given : entry;
        position->notes[cell] = given != 0 ? 0 : entries->notes[cell];
    }
    return true;
}

static void answer_invalid(const Handler *handler, const Task *task, Reply *reply) {
    if (handler->answer_invalid != NULL) {
        handler->answer_invalid(task, reply);
    } else {
        reply_no_board(reply, "invalid");
    }
}

static void keep_first_puzzle(Dispatcher *dispatcher, const Position *position,
                              const Reply *reply) {
    dispatcher->first = (PlacedPuzzle){*position, reply->name, reply->line};
}

static void answer_task(Dispatcher *dispatcher, Task *task, Reply *reply) {
    if (progress_cancelled(task->progress)) {
        return;
    }
    task->number = reply->number;
    if (dispatcher->has_entries && !apply_entries(&dispatcher->entries, &task->position, reply)) {
        answer_invalid(dispatcher->handler, task, reply);
        return;
    }
    if (reply->number == 1) {
        keep_first_puzzle(dispatcher, &task->position, reply);
    }
    dispatcher->handler->answer(task, reply);
}

static void answer_record(Dispatcher *dispatcher, const Record *record, Task *task, Reply *reply) {
    reply->line = record->line;
    if (record->kind == RECORD_PUZZLE) {
        task->position = record->position;
        task->title = record->text;
        answer_task(dispatcher, task, reply);
    } else if (record->kind == RECORD_WARNING) {
        reply_warn(reply, "%s", record->text);
    } else {
        reply_error(reply, "%s", record->text);
    }
    if (record->kind == RECORD_INVALID) {
        task->number = reply->number;
        answer_invalid(dispatcher->handler, task, reply);
    }
    reply->number += record->kind == RECORD_PUZZLE || record->kind == RECORD_INVALID;
}

static bool takes_runs(const Dispatcher *dispatcher) {
    return dispatcher->handler->answer_grids != NULL && !dispatcher->has_entries;
}

/* `reply` is at the first of the grids, and is left at the record after the last. */
static void answer_grids(Dispatcher *dispatcher, const Grid *grids, int count, Task *task,
                         Reply *reply) {
    if (!takes_runs(dispatcher)) {
        for (int i = 0; i < count; i++) {
            task->position = position_from_givens(&grids[i]);
            answer_task(dispatcher, task, reply);
            reply_advance(reply);
        }
        return;
    }
    task->number = reply->number;
    if (task->number == 1) {
        Position first = position_from_givens(&grids[0]);
        keep_first_puzzle(dispatcher, &first, reply);
    }
    dispatcher->handler->answer_grids(task, grids, count, reply);
    reply->number = task->number + count;
}

static bool holds_only_givens(const Record *record) {
    const Position *position = &record->position;
    return record->kind == RECORD_PUZZLE && grid_equal(&position->givens, &position->board) &&
           !position_has_notes(position);
}

/* Answers the leading records that hold only givens as one run. Returns how many there were. */
static int answer_run(Dispatcher *dispatcher, const Record *records, int most, Task *task,
                      Reply *reply) {
    Grid grids[CHUNK_RECORDS];
    long lines[CHUNK_RECORDS + 1];
    int count = 0;
    for (; count < most && holds_only_givens(&records[count]); count++) {
        grids[count] = records[count].position.givens;
        lines[count] = records[count].line;
    }
    if (count > 0) {
        lines[count] = 0;
        reply->line = lines[0];
        reply->next_lines = &lines[1];
        answer_grids(dispatcher, grids, count, task, reply);
        reply->next_lines = NULL;
    }
    return count;
}

static void answer_records(Dispatcher *dispatcher, const Chunk *chunk, Task *task, Reply *reply) {
    for (int done = 0; done < chunk->count;) {
        if (takes_runs(dispatcher)) {
            done += answer_run(dispatcher, &chunk->records[done], chunk->count - done, task, reply);
        }
        if (done < chunk->count) {
            answer_record(dispatcher, &chunk->records[done++], task, reply);
        }
    }
}

void dispatch_chunk(Dispatcher *dispatcher, const Chunk *chunk, Reply *reply) {
    Task task = dispatcher->blank_task;
    reply->name = chunk->name;
    reply->line = 0;
    reply->number = chunk->first_number;
    switch (chunk->kind) {
    case CHUNK_OF_GRIDS:
        reply->line = chunk->first_line;
        answer_grids(dispatcher, chunk->grids, chunk->count, &task, reply);
        break;
    case CHUNK_OF_RECORDS:
        answer_records(dispatcher, chunk, &task, reply);
        break;
    case CHUNK_OF_NUMBERS:
        for (int i = 0; i < chunk->count; i++, reply->number++) {
            answer_task(dispatcher, &task, reply);
        }
        break;
    }
}
