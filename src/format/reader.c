/* The stages of reading:
 *
 *     source   bytes to lines
 *     line     a line to UTF-8, and to its shape in ASCII
 *     scanner  a shape to items: gaps, text, pieces such as rows, and whole records
 *     block    pieces to records
 *
 * This file drives them, and joins a puzzle with the state or the solution that follows it. */
#include "format/reader.h"

#include <errno.h>
#include <stdlib.h>

#include "block.h"
#include "scanner.h"
#include "source.h"

enum {
    PAUSE_MS = 20,  /* how long a board waits on a quiet pipe for a tenth row or a [State] */
    STALL_MS = 500, /* and how long where more rows would change how it is read */
    MOST_READY = 3,
};

struct Reader {
    Source source;
    Scanner scanner;
    Block block;

    Item item;
    bool item_waits; /* for the block before it to be emptied */
    BlockState block_state;
    bool lines_ended, finished;

    Record ready[MOST_READY];
    int ready_count;
    bool last_is_held; /* its [State] may still follow */
    Grid last_givens;
    long record_count;
};

Reader *reader_from_descriptor(int descriptor) {
    Reader *reader = calloc(1, sizeof *reader);
    if (reader != NULL) {
        reader->source.descriptor = descriptor;
    }
    return reader;
}

Reader *reader_from_text(const char *text, size_t size) {
    Reader *reader = reader_from_descriptor(-1);
    if (reader != NULL) {
        reader->source.text = text;
        reader->source.text_left = size;
    }
    return reader;
}

void reader_free(Reader *reader) {
    source_free(&reader->source);
    line_free(&reader->scanner.line);
    block_free(&reader->block);
    free(reader);
}

uint64_t reader_bytes_used(const Reader *reader) {
    const Source *source = &reader->source;
    uint64_t unread = source->end - source->start;
    return unread < source->bytes_read ? source->bytes_read - unread : 0;
}

static void deliver(Reader *reader, const Record *record) {
    reader->ready[reader->ready_count++] = *record;
    reader->last_is_held = false;
    if (record->kind == RECORD_PUZZLE || record->kind == RECORD_INVALID) {
        reader->record_count++;
        reader->last_givens = record->position.givens;
        reader->block.started = true;
    }
}

static void remark(Reader *reader, RecordKind kind, long line, const char *text) {
    Record record = {.kind = kind, .line = line};
    text_copy_printable(record.text, sizeof record.text, text);
    deliver(reader, &record);
}

/* The first given that the board changes; NO_CELL if it keeps them all. */
static int changed_given(const Grid *givens, const Grid *board) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (givens->cells[cell] != 0 && board->cells[cell] != 0 &&
            givens->cells[cell] != board->cells[cell]) {
            return cell;
        }
    }
    return NO_CELL;
}

static void apply_state(Record *puzzle, const Record *state) {
    Position *position = &puzzle->position;
    if (puzzle->kind != RECORD_PUZZLE || state->kind != RECORD_PUZZLE) {
        *puzzle = puzzle->kind != RECORD_PUZZLE ? *puzzle : *state;
        return;
    }
    int changed = changed_given(&position->givens, &state->position.board);
    if (changed != NO_CELL) {
        record_reject(puzzle, state->line, "this state changes the puzzle's given at %s",
                      cell_name(changed).text);
        return;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (position->board.cells[cell] == 0) {
            position->board.cells[cell] = state->position.board.cells[cell];
            position->marks[cell] = state->position.marks[cell];
        }
    }
}

static void accept(Reader *reader, const Record *record, Role role, bool hold) {
    bool full =
        record->kind == RECORD_PUZZLE && grid_first_empty(&record->position.givens) == NO_CELL;
    if (role == ROLE_PROGRESS && reader->last_is_held) {
        apply_state(&reader->ready[reader->ready_count - 1], record);
    } else if (role == ROLE_PROGRESS && reader->record_count > 0) {
        remark(reader, RECORD_WARNING, record->line,
               "this state is left out: no board is right before it");
    } else if (full && role == ROLE_SOLUTION && reader->record_count > 0 &&
               changed_given(&reader->last_givens, &record->position.givens) == NO_CELL) {
        remark(reader, RECORD_WARNING, record->line,
               "this is the solution of the puzzle before it, so it is left out");
    } else if (!full || role != ROLE_SOLUTION_KEY) {
        deliver(reader, record);
        reader->last_is_held = hold;
    }
}

static void take_item(Reader *reader) {
    Block *block = &reader->block;
    Item *item = &reader->item;
    bool within_board =
        item->kind == ITEM_COMMENT && block->cells % CELL_COUNT != 0 && block->count % SIDE != 0;
    block->started |= item->kind == ITEM_TEXT && block->count == 0;
    if (item->kind == ITEM_GAP || within_board) {
        block->gap += block->gap < SIDE;
    } else if (block->count > 0 && (item->kind != ITEM_PIECE ||
                                    (item->record.text[0] != '\0' && block->count % SIDE == 0))) {
        reader->block_state = BLOCK_CLOSED;
        reader->item_waits = true;
    } else if (item->kind == ITEM_PIECE) {
        if (!block_add(block, &item->piece, item->record.text)) {
            source_fail(&reader->source, 0, "%s", strerror(ENOMEM));
        }
    } else if (item->kind == ITEM_RECORD && item->record.kind == RECORD_ERROR) {
        source_fail(&reader->source, item->record.line, "%s", item->record.text);
        reader->scanner.state = SCAN_DONE;
    } else if (item->kind == ITEM_RECORD) {
        accept(reader, &item->record, item->role, false);
    }
}

static void start_line(Reader *reader, char *bytes) {
    if (line_decode(&reader->scanner.line, bytes, reader->source.line)) {
        scanner_start_line(&reader->scanner);
    } else {
        source_fail(&reader->source, 0, "%s", strerror(ENOMEM));
    }
}

static void finish(Reader *reader) {
    const Source *source = &reader->source;
    const Block *block = &reader->block;
    reader->finished = true;
    reader->last_is_held = false;
    if (source->failure[0] != '\0') {
        remark(reader, RECORD_ERROR, source->failure_line, source->failure);
    } else if (block->announced > 0 && block->announced != reader->record_count &&
               reader->record_count > 0) {
        Record record;
        record_reject(&record, 0, "the count here is %ld, but the number of puzzles is %ld",
                      block->announced, reader->record_count);
        remark(reader, RECORD_WARNING, block->announced_line, record.text);
    }
}

/* At the end, a list that was cut short is closed, and then the block. */
static void wind_up(Reader *reader) {
    if (!reader->lines_ended) {
        reader->lines_ended = true;
        reader->item_waits = scanner_finish(&reader->scanner, &reader->item);
    } else if (reader->block.count > 0) {
        reader->block_state = BLOCK_CLOSED;
    } else {
        finish(reader);
    }
}

static bool take_from_block(Reader *reader) {
    Record record = {0};
    Role role = ROLE_PUZZLE;
    bool taken = block_take(&reader->block, reader->block_state, &record, &role);
    if (taken) {
        accept(reader, &record, role, true);
    }
    return taken;
}

/* Does the next thing that needs no more input. Returns false if there is none. */
static bool step(Reader *reader) {
    if (take_from_block(reader)) {
        return true;
    }
    if (reader->block_state == BLOCK_PAUSED || reader->block_state == BLOCK_STALLED) {
        reader->last_is_held = false;
        return reader->ready_count > 0;
    }
    reader->block_state = BLOCK_OPEN;
    if (reader->item_waits || scanner_next(&reader->scanner, &reader->item)) {
        reader->item_waits = false;
        take_item(reader);
        return true;
    }
    char *line = source_take_line(&reader->source);
    if (line != NULL) {
        start_line(reader, line);
    } else if (reader->source.ended) {
        wind_up(reader);
    }
    return line != NULL || reader->source.ended;
}

static void wait_for_input(Reader *reader) {
    bool has_work = reader->block.count > 0 || reader->last_is_held;
    if (has_work && reader->block_state == BLOCK_OPEN &&
        !source_is_ready(&reader->source, PAUSE_MS)) {
        reader->block_state = BLOCK_PAUSED;
    } else if (has_work && reader->block_state == BLOCK_PAUSED &&
               !source_is_ready(&reader->source, STALL_MS)) {
        reader->block_state = BLOCK_STALLED;
    } else {
        source_fill(&reader->source);
        reader->block_state = BLOCK_OPEN;
    }
}

bool reader_next(Reader *reader, Record *record, bool may_wait) {
    while (reader->ready_count <= reader->last_is_held) {
        if (reader->finished) {
            return false;
        }
        if (!step(reader)) {
            if (!may_wait) {
                return false;
            }
            wait_for_input(reader);
        }
    }
    *record = reader->ready[0];
    reader->ready_count--;
    memmove(reader->ready, reader->ready + 1, (size_t)reader->ready_count * sizeof *record);
    return true;
}

int reader_next_plain(Reader *reader, Grid *grids, int most, long *first_line) {
    if (reader->ready_count > 0 || reader->item_waits || reader->block.count > 0 ||
        !scanner_is_idle(&reader->scanner)) {
        return 0;
    }
    *first_line = reader->source.line + 1;
    int count = source_take_plain(&reader->source, grids, most);
    reader->block_state = BLOCK_OPEN;
    if (count > 0) {
        reader->record_count += count;
        reader->last_givens = grids[count - 1];
        reader->block.started = true;
    }
    return count;
}
