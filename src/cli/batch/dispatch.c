/* Hands what a chunk holds to the command's handler: as runs of grids where the handler takes them,
 * and otherwise one task at a time. */
#include "batch_parts.h"

#include "cli/streams.h"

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
        dispatcher->first = (PlacedPuzzle){task->position, reply->name, reply->line};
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
        dispatcher->first = (PlacedPuzzle){position_from_givens(grids), reply->name, reply->line};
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
