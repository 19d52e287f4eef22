/* Writes a save of the present version. docs/saves.md shows an example. */
#include "storage_parts.h"

#include <assert.h>
#include <inttypes.h>

#include "logic/rating.h"

/* Each line of a move starts with one of these. */
const char *const MOVE_WORDS[MOVE_KIND_COUNT] = {
    [MOVE_LOAD] = "load",   [MOVE_ENTER] = "enter",     [MOVE_ERASE] = "erase",
    [MOVE_NOTE] = "mark",   [MOVE_FILL] = "fill",       [MOVE_HINT] = "hint",
    [MOVE_SOLVE] = "solve", [MOVE_RESTART] = "restart", [MOVE_BOX_MARK] = "box-mark",
    [MOVE_PAINT] = "paint", [MOVE_SINGLES] = "singles", [MOVE_TRY] = "try",
    [MOVE_KEEP] = "keep",   [MOVE_GO_BACK] = "go-back",
};

const char *const FINISH_WORDS[FINISH_COUNT] = {"no", "unaided", "helped", "by-solve"};

/* 32-bit FNV-1a. */
uint32_t save_checksum(const char *text, size_t size) {
    uint32_t sum = 0x811C9DC5U;
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ (unsigned char)text[i]) * 0x01000193U;
    }
    return sum;
}

static void write_digits(Buffer *out, const char *lead, DigitSet digits) {
    buffer_add(out, lead);
    buffer_add(out, digits_name(digits).text);
}

static void write_part(Buffer *out, const char *tag, DigitSet digits) {
    if (digits != 0) {
        write_digits(out, tag, digits);
    }
}

/* "=DIGIT/NOTES/RULED-OUT", where the last is what hints have eliminated. The other fields of the
 * CellState follow, each after its tag and only if it is not empty. A note's colour is the note's
 * digit and then the colour. So "=4,n14,t1" is a 4, entered in a trial over the notes 1 and 4. */
static void write_state(Buffer *out, const CellState *state) {
    write_digits(out, "=", digit_bit(state->digit));
    if (state->notes != 0 || state->ruled_out != 0) {
        write_digits(out, "/", state->notes);
    }
    write_part(out, "/", state->ruled_out);
    write_part(out, BOX_MARKS_TAG, state->box_marks);
    write_part(out, STRUCK_TAG, state->struck);
    write_part(out, CLEARED_NOTES_TAG, state->cleared_notes);
    write_part(out, CLEARED_BOX_MARKS_TAG, state->cleared_box_marks);
    write_part(out, TRIAL_TAG, digit_bit(state->trial));
    write_part(out, COLOUR_TAG, digit_bit(state->colour));
    for (int digit = 1; digit <= SIDE; digit++) {
        if (state->note_colours[digit] != 0) {
            buffer_print(out, NOTE_COLOUR_TAG "%d%d", digit, state->note_colours[digit]);
        }
    }
}

static void write_moves(Buffer *out, const History *history) {
    int undone = 0;
    for (int i = history->applied; i < history->count; i++) {
        undone += history->changes[i].starts_move;
    }
    buffer_print(out, "undone %d", undone);
    for (int i = 0; i < history->count; i++) {
        const Change *change = &history->changes[i];
        if (change->starts_move) {
            buffer_print(out, "\n%s @%" PRId32, MOVE_WORDS[change->kind], change->second);
        }
        buffer_add(out, " ");
        buffer_add(out, cell_name(change->cell).text);
        write_state(out, &change->after);
    }
    buffer_add(out, "\n");
}

/* These follow the moves. "detour 12 @40 @55 r1c3=2" branched off after 12 changes of cells, lasted
 * from second 40 to second 55, and had that wrong digit. */
static void write_detours(Buffer *out, const Game *game) {
    for (int i = 0; i < game->detour_count; i++) {
        const Detour *detour = &game->detours[i];
        buffer_print(out, "detour %d @%" PRId32 " @%" PRId32, detour->changes, detour->first_second,
                     detour->last_second);
        if (detour->mistake.digit != 0) {
            buffer_print(out, " %s=%d", cell_name(detour->mistake.cell).text,
                         detour->mistake.digit);
        }
        buffer_add(out, "\n");
    }
}

static const char *yes_or_no(bool value) {
    return value ? "yes" : "no";
}

static void write_facts(Buffer *out, const GameFacts *facts) {
    buffer_print(out, "title %s\n", facts->title);
    if (facts->rating == RATING_UNFINISHED) {
        buffer_add(out, "rating " UNFINISHED_RATING_WORD "\n");
    } else {
        buffer_print(out, "rating %d\n", facts->rating);
    }
    buffer_print(out, "elapsed %" PRId64 "\n", facts->elapsed_ms);
    buffer_print(out, "helped %s\n", yes_or_no(facts->helped));
    buffer_print(out, "finished %s\n", FINISH_WORDS[facts->finish]);
    buffer_print(out, "finish-time %" PRId64 "\n", facts->finish_ms);
    buffer_print(out, "finished-at %" PRId64 "\n", facts->finished_at);
    buffer_print(out, "filled-in %d\n", facts->filled_in);
    buffer_print(out, "imported %s\n", yes_or_no(facts->imported));
    buffer_print(out, "daily %s\n",
                 facts->daily != NOT_DAILY ? day_to_text(facts->daily).text : "no");
}

/* Only a page has these lines, after "cursor". "typing own" says that the player's own digits are
 * being typed, and "unsure r1c1 r2c5" lists the cells of a picture that need checking. */
static void write_typing(Buffer *out, const Typing *typing) {
    if (typing->own) {
        buffer_add(out, "typing own\n");
    }
    if (cells_any(typing->unsure)) {
        buffer_add(out, "unsure");
        for (CellSet rest = typing->unsure; cells_any(rest);) {
            buffer_print(out, " %s", cell_name(cells_pop(&rest)).text);
        }
        buffer_add(out, "\n");
    }
}

void save_write(Buffer *out, const Game *game) {
    buffer_print(out, "dfsudoku save %d\n", SAVE_VERSION);
    buffer_print(out, "givens %s\n", grid_to_line(&game->position.givens).text);
    buffer_print(out, "board %s\n", grid_to_line(&game->position.board).text);
    write_facts(out, &game->facts);
    buffer_print(out, "cursor %s\n", cell_name(game->cursor).text);
    write_typing(out, &game->typing);
    assert(out->size < SAVE_HEADER_SIZE);
    write_moves(out, &game->history);
    write_detours(out, game);
    buffer_print(out, "end %08" PRIx32 "\n", save_checksum(out->bytes, out->size));
}
