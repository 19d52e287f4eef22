#include "answer.h"

#include "output.h"

bool answerer_read_entries(Answerer *answerer) {
    const char *word = option_text(answerer->options, OPTION_ENTRIES);
    if (word == NULL) {
        return true;
    }
    Collection boards;
    if (!input_collect(word, &boards)) {
        say("dfsudoku: --entries takes the board as filled so far");
    } else if (boards.problem[0] != '\0') {
        say("%s", boards.problem);
    } else if (boards.count > 1) {
        say("dfsudoku: --entries takes one board, but got %d", boards.count);
    } else {
        answerer->has_entries = true;
        answerer->entries = boards.puzzles[0].position;
    }
    collection_free(&boards);
    return answerer->has_entries;
}

/* The entries may leave the givens out, but may not change one. */
static bool apply_entries(const Position *entries, Position *position, Reply *reply) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        uint8_t given = position->givens.cells[cell];
        uint8_t entry = entries->board.cells[cell];
        if (given != 0 && entry != 0 && entry != given) {
            reply_error(reply, "--entries has %d at %s, where the puzzle's given is %d", entry,
                        cell_name(cell).text, given);
            return false;
        }
        position->board.cells[cell] = given != 0 ? given : entry;
        position->marks[cell] = given != 0 ? 0 : entries->marks[cell];
    }
    return true;
}

static void answer_invalid(const Handler *handler, const Job *job, Reply *reply) {
    if (handler->answer_invalid != NULL) {
        handler->answer_invalid(job, reply);
    } else {
        reply_no_board(reply, "invalid");
    }
}

static void answer_job(const Answerer *answerer, Job *job, Reply *reply) {
    if (progress_cancelled(job->progress)) {
        return;
    }
    job->number = reply->number;
    if (!answerer->has_entries || apply_entries(&answerer->entries, &job->position, reply)) {
        answerer->handler->answer(job, reply);
    } else {
        answer_invalid(answerer->handler, job, reply);
    }
}

static void answer_record(const Answerer *answerer, const Record *record, Job *job, Reply *reply) {
    reply->line = record->line;
    if (record->kind == RECORD_PUZZLE) {
        job->position = record->position;
        job->title = record->text;
        answer_job(answerer, job, reply);
    } else if (record->kind == RECORD_WARNING) {
        reply_warn(reply, "%s", record->text);
    } else {
        reply_error(reply, "%s", record->text);
    }
    if (record->kind == RECORD_INVALID) {
        job->number = reply->number;
        answer_invalid(answerer->handler, job, reply);
    }
    reply->number += record->kind == RECORD_PUZZLE || record->kind == RECORD_INVALID;
}

void answer_chunk(const Answerer *answerer, const Chunk *chunk, Reply *reply) {
    const Handler *handler = answerer->handler;
    Job job = {.options = answerer->options,
               .context = handler->context,
               .number = chunk->first_number,
               .title = "",
               .bar = answerer->bar,
               .progress = &answerer->bar->tried};
    reply->name = chunk->name;
    reply->line = chunk->kind == CHUNK_OF_GRIDS ? chunk->first_line : 0;
    reply->number = chunk->first_number;
    if (chunk->kind == CHUNK_OF_GRIDS && handler->answer_grids != NULL && !answerer->has_entries) {
        handler->answer_grids(&job, chunk->grids, chunk->count, reply);
        return;
    }
    for (int i = 0; i < chunk->count; i++) {
        if (chunk->kind == CHUNK_OF_RECORDS) {
            answer_record(answerer, &chunk->records[i], &job, reply);
            continue;
        }
        if (chunk->kind == CHUNK_OF_GRIDS) {
            job.position = position_from_givens(&chunk->grids[i]);
        }
        answer_job(answerer, &job, reply);
        reply_advance(reply);
    }
}
