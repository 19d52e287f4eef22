#include "block.h"

#include <stdlib.h>

#include "board.h"
#include "cut.h"

static bool make_room(Block *block) {
    if (block->first + block->count < block->capacity) {
        return true;
    }
    if (block->first > block->count) {
        memmove(block->pieces, block->pieces + block->first, (size_t)block->count * sizeof(Piece));
        block->first = 0;
        return true;
    }
    int capacity = 2 * block->capacity + SIDE + 1;
    Piece *grown = realloc(block->pieces, (size_t)capacity * sizeof(Piece));
    if (grown != NULL) {
        block->pieces = grown;
        block->capacity = capacity;
    }
    return grown != NULL;
}

void block_free(Block *block) {
    free(block->pieces);
}

bool block_add(Block *block, const Piece *piece, const char *title) {
    if (block->count == 0) {
        block->first = 0;
        block->was_cut = false;
        block->between = UNKNOWN_MARGIN;
        text_copy_printable(block->title, sizeof block->title, title);
    }
    if (!make_room(block)) {
        return false;
    }
    Piece *added = &block->pieces[block->first + block->count++];
    *added = *piece;
    added->gap = block->gap;
    block->gap = 0;
    block->cells += piece->count;
    return true;
}

static void drop(Block *block, int count) {
    for (; count > 0; count--, block->count--) {
        block->cells -= block->pieces[block->first++].count;
    }
    block->started = block->was_cut = true;
}

static void note_count(Block *block, const Piece *piece) {
    if (!block->started && piece->integer) {
        for (int i = 0; i < piece->count; i++) {
            block->announced = block->announced * 10 + piece->cells[i].digit;
        }
        block->announced_line = piece->line;
    }
}

static void join_flow(const Piece *pieces, int count, Record *record) {
    Piece whole = {.line = pieces[0].line};
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < pieces[i].count; k++) {
            if (pieces[i].cells[k].kind != CELL_UNUSED) {
                piece_add(&whole, pieces[i].cells[k], span_of(""));
            }
        }
    }
    piece_to_record(&whole, record);
}

static void make_record(const Piece *pieces, const Cut *cut, Record *record) {
    long line = pieces[0].line;
    if (cut->kind == CUT_ROWS) {
        board_assemble(pieces, cut->rows, record);
    } else if (cut->kind == CUT_FLOW || cut->kind == CUT_CELL_COUNT ||
               (cut->used == 1 && pieces[0].count != SIDE)) {
        join_flow(pieces, cut->used, record);
    } else if (cut->kind == CUT_OTHER_SIZE) {
        record_reject(record, line, "a %dx%d grid; only 9x9 can be read", pieces[0].count,
                      cut->used);
    } else if (cut->kind == CUT_UNCLEAR) {
        record_reject(record, line,
                      "it is unclear which empty rows belong to the board; remove the others, or "
                      "write 0 in empty cells");
    } else if (cut->used == 1) {
        record_reject(record, line, "one row, but a board has nine");
    } else {
        record_reject(record, line, "%d rows, but a board has nine", cut->used);
    }
}

static bool is_full(const Block *block) {
    return block->cells >= BLOCK_CELLS && block->count >= BLOCK_ROWS;
}

static bool may_take(const Cut *cut, BlockState state) {
    if (state == BLOCK_STALLED) {
        return cut->kind == CUT_ROWS || cut->kind == CUT_FLOW || cut->kind == CUT_HEADING;
    }
    return state != BLOCK_PAUSED || cut->certain;
}

bool block_take(Block *block, BlockState state, Record *record, Role *role) {
    int headings = 0;
    while (headings < block->count && (state != BLOCK_OPEN || is_full(block))) {
        Piece *pieces = block->pieces + block->first + headings;
        Run run = {.pieces = pieces,
                   .count = block->count - headings,
                   .closed = state != BLOCK_OPEN,
                   .first = !block->started && headings == 0,
                   .adjoins = (block->was_cut || headings > 0) && pieces[0].gap == 0,
                   .between = block->between};
        Cut cut = cut_next(run);
        if (!may_take(&cut, state)) {
            return false;
        }
        if (cut.kind == CUT_HEADING) {
            if (cut.used < run.count && pieces[0].role != ROLE_PUZZLE) {
                pieces[cut.used].role = pieces[0].role;
            }
            /* In a pause, what looks like a heading may yet be the start of a board. */
            if (state == BLOCK_PAUSED || state == BLOCK_STALLED) {
                headings += cut.used;
            } else {
                note_count(block, pieces);
                drop(block, cut.used);
                block->between = UNKNOWN_MARGIN;
            }
            continue;
        }
        if (headings > 0) {
            note_count(block, block->pieces + block->first);
        }
        memcpy(record->text, block->title, sizeof block->title);
        block->title[0] = '\0';
        make_record(pieces, &cut, record);
        *role = pieces[0].role;
        block->between = cut.aligned ? cut.between : UNKNOWN_MARGIN;
        drop(block, headings + cut.used);
        return true;
    }
    return false;
}
