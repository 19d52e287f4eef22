/* Reads a save of any version. What an older version does not say is worked out here. */
#include "storage_parts.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/language.h"
#include "logic/rating.h"

enum { HIGHEST_SAVED_RATING = 999, LONGEST_NUMBER = 15 };

/* Each take_ and _line function moves past what it reads, and returns false if something else comes
 * next. The first failure ends the parse, so `line` is then the damaged line. */
typedef struct {
    const char *at;
    const char *end;
    int line;
    int64_t version;
} SaveText;

static bool take(SaveText *in, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(in->end - in->at) < length || memcmp(in->at, word, length) != 0) {
        return false;
    }
    in->at += length;
    return true;
}

static bool take_line_end(SaveText *in) {
    bool taken = take(in, "\n");
    in->line += taken;
    return taken;
}

/* 0 if no digit from 1 to 9 comes next. */
static int take_digit(SaveText *in) {
    return in->at < in->end && *in->at >= '1' && *in->at <= '9' ? *in->at++ - '0' : 0;
}

static DigitSet take_digits(SaveText *in, const char *lead) {
    DigitSet digits = 0;
    if (take(in, lead)) {
        for (int digit = take_digit(in); digit != 0; digit = take_digit(in)) {
            digits |= digit_bit(digit);
        }
    }
    return digits;
}

static bool take_cell(SaveText *in, int *cell) {
    int row = take(in, "r") ? take_digit(in) : 0;
    int column = take(in, "c") ? take_digit(in) : 0;
    *cell = cell_at(row - 1, column - 1);
    return row != 0 && column != 0;
}

static bool take_number(SaveText *in, const char *key, int64_t *value) {
    if (!take(in, key)) {
        return false;
    }
    int length = 0;
    for (*value = 0; in->at < in->end && *in->at >= '0' && *in->at <= '9'; in->at++) {
        if (++length > LONGEST_NUMBER) {
            return false;
        }
        *value = *value * 10 + (*in->at - '0');
    }
    return length > 0;
}

static bool number_line(SaveText *in, const char *key, int64_t *value) {
    return take_number(in, key, value) && take_line_end(in);
}

static bool text_line(SaveText *in, const char *key, char text[TITLE_SIZE]) {
    const char *end = take(in, key) ? memchr(in->at, '\n', (size_t)(in->end - in->at)) : NULL;
    if (end == NULL || end - in->at >= TITLE_SIZE) {
        return false;
    }
    char raw[TITLE_SIZE] = "";
    memcpy(raw, in->at, (size_t)(end - in->at));
    text_copy_printable(text, TITLE_SIZE, raw);
    in->at = end;
    return take_line_end(in);
}

static bool grid_line(SaveText *in, const char *key, Grid *grid) {
    char text[TITLE_SIZE];
    return text_line(in, key, text) && grid_from_line(grid, text);
}

static bool yes_no_line(SaveText *in, const char *key, bool *value) {
    if (!take(in, key)) {
        return false;
    }
    *value = take(in, "yes");
    return (*value || take(in, "no")) && take_line_end(in);
}

static bool daily_line(SaveText *in, Day *day) {
    char text[TITLE_SIZE];
    return text_line(in, "daily ", text) && (strcmp(text, "no") == 0 || day_from_text(day, text));
}

/* Returns `count` if none of the words comes next. */
static int take_word(SaveText *in, const char *const *words, int count) {
    int index = 0;
    while (index < count && !take(in, words[index])) {
        index++;
    }
    return index;
}

static bool finished_line(SaveText *in, GameFacts *facts) {
    if (!take(in, "finished ")) {
        return false;
    }
    facts->finish = (Finish)take_word(in, FINISH_WORDS, FINISH_COUNT);
    return facts->finish != FINISH_COUNT && take_line_end(in);
}

static SaveStatus damaged_line(const SaveText *in, char cause[SAVE_CAUSE_SIZE]) {
    snprintf(cause, SAVE_CAUSE_SIZE, _("The file is damaged at line %d."), in->line);
    return SAVE_DAMAGED;
}

/* Versions 1 and 2 wrote 100 both for 10.0 and for a rating that was not finished. It is read as
 * unfinished, since the game then rates the puzzle again when it is opened. */
static bool rating_line(SaveText *in, int *rating) {
    enum { AMBIGUOUS_RATING = 100 };
    int64_t tenths = RATING_UNFINISHED;
    if (!take(in, "rating " UNFINISHED_RATING_WORD) && !take_number(in, "rating ", &tenths)) {
        return false;
    }
    *rating = in->version < 3 && tenths == AMBIGUOUS_RATING ? RATING_UNFINISHED : (int)tenths;
    return tenths <= HIGHEST_SAVED_RATING && take_line_end(in);
}

/* Version 1 has the day of a daily puzzle only in its title. */
static Day day_in_title(const char *title) {
    static const char start[] = "Daily puzzle, ";
    Day day = NOT_DAILY;
    bool found = text_starts_with(title, start) && day_from_text(&day, title + strlen(start));
    return found ? day : NOT_DAILY;
}

static bool filled_in_line(SaveText *in, int *filled_in) {
    int64_t digits = 0;
    bool whole = number_line(in, "filled-in ", &digits) && digits <= CELL_COUNT;
    *filled_in = whole ? (int)digits : 0;
    return whole;
}

static bool facts_lines(SaveText *in, GameFacts *facts) {
    bool whole = text_line(in, "title ", facts->title) && rating_line(in, &facts->rating) &&
                 number_line(in, "elapsed ", &facts->elapsed_ms) &&
                 yes_no_line(in, "helped ", &facts->helped) && finished_line(in, facts) &&
                 number_line(in, "finish-time ", &facts->finish_ms);
    if (in->version == 1) {
        facts->daily = day_in_title(facts->title);
        return whole;
    }
    return whole && number_line(in, "finished-at ", &facts->finished_at) &&
           (in->version == 2 || filled_in_line(in, &facts->filled_in)) &&
           yes_no_line(in, "imported ", &facts->imported) && daily_line(in, &facts->daily);
}

/* Only a typed page has these lines. */
static bool typing_lines(SaveText *in, Typing *typing) {
    typing->own = take(in, "typing own") && take_line_end(in);
    if (!take(in, "unsure")) {
        return true;
    }
    while (take(in, " ")) {
        int cell = 0;
        if (!take_cell(in, &cell)) {
            return false;
        }
        cells_add(&typing->unsure, cell);
    }
    return take_line_end(in);
}

/* All that comes before the moves. */
typedef struct {
    SaveHeader header;
    int cursor;
    Typing typing;
    int64_t undone;
} SaveStart;

static SaveStatus scan_start(SaveText *in, SaveStart *start, char cause[SAVE_CAUSE_SIZE]) {
    *start = (SaveStart){0};
    if (!number_line(in, "dfsudoku save ", &in->version) || in->version == 0) {
        return damaged_line(in, cause);
    }
    if (in->version > SAVE_VERSION) {
        snprintf(cause, SAVE_CAUSE_SIZE, _("The file is from a newer version (format %lld)."),
                 (long long)in->version);
        return SAVE_NEWER;
    }
    SaveHeader *header = &start->header;
    bool whole = grid_line(in, "givens ", &header->givens) &&
                 grid_line(in, "board ", &header->board) && facts_lines(in, &header->facts) &&
                 take(in, "cursor ") && take_cell(in, &start->cursor) && take_line_end(in) &&
                 typing_lines(in, &start->typing) && number_line(in, "undone ", &start->undone);
    SaveText ahead = *in;
    header->untouched = take(&ahead, "end ");
    return whole ? SAVE_OK : damaged_line(in, cause);
}

SaveStatus save_parse_header(SaveHeader *header, const char *text, size_t size,
                             char cause[SAVE_CAUSE_SIZE]) {
    SaveStart start;
    SaveStatus status = scan_start(&(SaveText){text, text + size, 1, 0}, &start, cause);
    *header = start.header;
    return status;
}

static bool take_state(SaveText *in, CellState *state) {
    *state = (CellState){.digit = (uint8_t)take_digit(in)};
    state->notes = take_digits(in, "/");
    state->ruled_out = take_digits(in, "/");
    state->box_marks = take_digits(in, BOX_MARKS_TAG);
    state->struck = take_digits(in, STRUCK_TAG);
    state->cleared_notes = take_digits(in, CLEARED_NOTES_TAG);
    state->cleared_box_marks = take_digits(in, CLEARED_BOX_MARKS_TAG);
    state->trial = take(in, TRIAL_TAG) ? (uint16_t)take_digit(in) : 0;
    state->colour = take(in, COLOUR_TAG) ? (uint8_t)take_digit(in) : 0;
    while (take(in, NOTE_COLOUR_TAG)) {
        int digit = take_digit(in);
        if (digit == 0) {
            return false;
        }
        state->note_colours[digit] = (uint8_t)take_digit(in);
    }
    return true;
}

/* Version 1 kept no record of struck or cleared notes, but the move shows why a note went. */
static void migrate_cell_from_1(CellState *after, const CellState *before, MoveKind kind) {
    if (kind != MOVE_NOTE && kind != MOVE_ENTER && kind != MOVE_HINT && kind != MOVE_FILL) {
        return;
    }
    DigitSet gone = digits_without(before->notes, after->notes | after->ruled_out);
    after->struck = digits_without(before->struck | (kind == MOVE_NOTE ? gone : 0), after->notes);
    after->cleared_notes =
        digits_without(before->cleared_notes | (kind != MOVE_NOTE ? gone : 0), after->notes);
}

static bool move_line(SaveText *in, Game *game) {
    int kind = take_word(in, MOVE_WORDS, MOVE_KIND_COUNT);
    int64_t second = 0;
    if (kind == MOVE_KIND_COUNT || (in->version > 1 && !take_number(in, " @", &second)) ||
        second > INT32_MAX) {
        return false;
    }
    Change changes[CELL_COUNT];
    int count = 0;
    for (; count < CELL_COUNT && take(in, " "); count++) {
        int cell = 0;
        CellState after;
        if (!take_cell(in, &cell) || !take(in, "=") || !take_state(in, &after)) {
            return false;
        }
        if (in->version == 1) {
            migrate_cell_from_1(&after, &game->cells[cell], (MoveKind)kind);
        }
        changes[count] = (Change){.cell = (uint8_t)cell, .second = (int32_t)second, .after = after};
    }
    return game_play(game, (MoveKind)kind, changes, count) && take_line_end(in);
}

/* Reads what follows the word "detour". */
static bool detour_line(SaveText *in, Game *game) {
    int64_t changes = 0;
    int64_t first = 0;
    int64_t last = 0;
    if (!take_number(in, " ", &changes) || !take_number(in, " @", &first) ||
        !take_number(in, " @", &last) || changes > game->history.count || first > INT32_MAX ||
        last > INT32_MAX || game->detour_count == MOST_DETOURS) {
        return false;
    }
    Detour detour = {(int)changes, (int32_t)first, (int32_t)last, {0}};
    if (take(in, " ")) {
        int cell = 0;
        if (!take_cell(in, &cell) || !take(in, "=")) {
            return false;
        }
        detour.mistake = candidate_at(cell, take_digit(in));
    }
    game->detours[game->detour_count++] = detour;
    return take_line_end(in);
}

/* Version 2 does not say who entered the last digit, but the finishing move does. */
static bool last_move_made_the_finish(const Game *game, const GameFacts *facts) {
    const History *history = &game->history;
    return facts->finish != NOT_FINISHED && history->count > 0 && game_is_solved(game) &&
           history->changes[history->count - 1].second == facts->finish_ms / 1000 + 1;
}

/* Replays the moves, which rebuilds the notes and the state that each undo goes back to. */
static bool scan_moves(SaveText *in, const SaveStart *start, Game *game) {
    while (!take(in, "end ")) {
        bool whole = take(in, "detour") ? detour_line(in, game) : move_line(in, game);
        if (!whole) {
            return false;
        }
    }
    GameFacts facts = start->header.facts;
    if (in->version == 2 && last_move_made_the_finish(game, &facts)) {
        facts.filled_in = history_filled_in(&game->history);
    }
    for (int64_t undone = 0; undone < start->undone; undone++) {
        if (game_undo(game) == NULL) {
            return false;
        }
    }
    if (facts.filled_in > 0 && !game_is_solved(game)) {
        game_forget_finish(&facts);
    }
    game->facts = facts;
    game->cursor = start->cursor;
    game->typing = start->typing;
    return true;
}

static bool checksum_line(SaveText *in, const char *text) {
    size_t size = (size_t)(in->at - text) - strlen("end ");
    char expected[16];
    snprintf(expected, sizeof expected, "%08" PRIx32 "\n", save_checksum(text, size));
    return take(in, expected) && in->at == in->end;
}

SaveStatus save_parse(Game *game, const char *text, size_t size, char cause[SAVE_CAUSE_SIZE]) {
    SaveText in = {text, text + size, 1, 0};
    SaveStart start;
    SaveStatus status = scan_start(&in, &start, cause);
    if (status != SAVE_OK) {
        return status;
    }
    Game parsed = game_of(&start.header.givens);
    if (!scan_moves(&in, &start, &parsed)) {
        damaged_line(&in, cause);
    } else if (!checksum_line(&in, text) ||
               !grid_equal(&parsed.position.board, &start.header.board)) {
        snprintf(cause, SAVE_CAUSE_SIZE, _("The file is damaged: its contents fail their check."));
    } else {
        *game = parsed;
        return SAVE_OK;
    }
    game_free(&parsed);
    return SAVE_DAMAGED;
}
